"""Traveling by mounts, vehicles and ships, with no map."""

import pytest

from campaign.words.paragraph.days import gist
from campaign.words.paragraph.happenings import Happenings
from rules.core.units import HOUR, MILE
from rules.day import planning, resolution
from rules.day.outlook import as_planned, leg_outlook
from rules.state.choices import Pace
from rules.state.climates import Region
from rules.state.clock import camp_minutes
from rules.state.conveyances import ConveyanceKind, Conveyed, Crew
from rules.state.events.evening import RestMissed
from rules.state.events.travel import EncounterChoice, Marched, Navigated, Traveled
from rules.state.plan import Encounters, LegRefused
from rules.state.rides import WALKS, By
from rules.state.weather import Sky, Weather, Wind
from rules.travel.departure import depart
from rules.travel.leg import travel
from tests.rules.builders import (
    ASH,
    BRYN,
    COMPANY,
    CORA,
    RULES,
    Loaded,
    bare,
    changed,
    events_of,
    given,
    leg,
    line_of,
    plan,
    stocked,
    told,
)
from tests.rules.factories import MemberFactory
from tests.rules.presets import FIFTH_PRESETS
from tests.rules.travel.fleets import owning, refitted

FOUR = (*COMPANY, MemberFactory(number=4, name="Dara"))
RIDERS = owning(bare(), *["Riding horse"] * 3)
HORSE = RIDERS.characters[3].number
CARTERS = owning(bare(), "Mule", "Mule", "Wagon")
SAILORS = owning(bare(), "Sailing ship")


def go(party, ruleset=RULES, dice=None, **fields):
    return travel(party, leg(**fields), ruleset, dice or Loaded())


def miles(party, ruleset=RULES, **fields):
    return go(party, ruleset, **fields).party.feet / MILE


def saves(outcome):
    return [(r.who.name, r.check.dc) for each in events_of(outcome, Marched) for r in each.rolls]


def seats(party, **fields):
    names = {each.number: each.name for each in party.rows}
    ride = depart(party, leg(**fields), RULES, None).leg.ride
    return {names[rider]: names[seat] for rider, seat in ride.seats}


@pytest.mark.parametrize("ruleset", FIFTH_PRESETS.values(), ids=FIFTH_PRESETS)
def test_a_sailing_ship_makes_48_miles_in_24_hours_with_no_saves_and_a_long_rest(ruleset):
    party = changed(owning(stocked(), "Sailing ship"), BRYN, hp=3)
    day = resolution.resolve_day(party, plan(by=By.SAILED), ruleset, Loaded())
    (sailed,) = events_of(day, Traveled)
    assert (sailed.feet, sailed.hours) == (48 * MILE, 24)
    assert not saves(day)
    assert not events_of(day, RestMissed)
    assert day.party.character(BRYN).hp == 24
    assert "The party sails 48 miles north in 24 hours." in told(day)


@pytest.mark.parametrize("ruleset", FIFTH_PRESETS.values(), ids=FIFTH_PRESETS)
def test_four_riders_make_30_miles_in_10_hours_and_only_the_horses_roll(ruleset):
    outcome = go(owning(bare(*FOUR), *["Riding horse"] * 4), ruleset, hours=10)
    horses = [each.name for each in outcome.party.characters[4:]]
    assert outcome.party.feet == 30 * MILE
    assert saves(outcome) == [(name, dc) for dc in (11, 12) for name in horses]
    assert told(outcome)[0].startswith("The party rides 30 miles north")


def test_a_riders_state_does_not_slow_the_party_but_a_mounts_does():
    assert miles(changed(RIDERS, BRYN, exhaustion=4)) == 24
    assert miles(changed(RIDERS, BRYN, hp=0)) == 24
    assert miles(changed(RIDERS, BRYN, exhaustion=4), by=By.FOOT) == 12
    assert miles(changed(RIDERS, HORSE, exhaustion=2)) == 12


def test_a_mounts_factor_counts_only_if_nobody_walks():
    swift = refitted(RIDERS, factor=1.5)
    assert miles(swift) == 36
    mixed = go(swift, hours=9, seats={CORA: WALKS})
    assert mixed.party.feet == 27 * MILE
    assert "Cora" in dict(saves(mixed))
    assert "Ash" not in dict(saves(mixed))
    assert told(mixed)[0].endswith("with Cora on foot.")


def test_a_mount_with_hours_of_its_own_tires_later():
    assert {dc for _, dc in saves(go(refitted(RIDERS, hours=10), hours=11))} == {11}


def test_one_hour_a_day_is_galloped_if_everyone_rides():
    first = go(RIDERS, hours=2, gallop=True).party
    assert first.feet == (8 + 3) * MILE
    assert go(first, hours=1, gallop=True).party.feet == (8 + 3 + 3) * MILE
    assert miles(RIDERS, hours=2, gallop=True, seats={ASH: WALKS}) == 6


def test_the_one_seat_goes_to_whoever_needs_it_unless_the_gm_says_otherwise():
    party = changed(owning(bare(), "Riding horse"), CORA, exhaustion=2)
    assert seats(party) == {"Cora": "Riding horse"}
    assert seats(party, seats={BRYN: HORSE}) == {"Bryn": "Riding horse"}


def test_a_wagon_is_never_fast_and_only_its_team_tires():
    outcome = go(CARTERS, pace=Pace.FAST, hours=9)
    assert outcome.party.feet == 27 * MILE
    assert saves(outcome) == [("Mule", 11), ("Mule 2", 11)]
    assert told(outcome)[0].startswith("The party drives 27 miles")


def test_the_slowest_animals_pull_and_the_rest_are_ridden():
    party = owning(bare(), "Riding horse", "Mule", "Mule", "Wagon")
    assert seats(party) == {"Ash": "Riding horse", "Bryn": "Wagon", "Cora": "Wagon"}


@pytest.mark.parametrize(
    ("vehicle", "ground", "sky", "goes"),
    [
        ("Wagon", {"terrain": "swamp"}, Sky.CLEAR, False),
        ("Wagon", {"terrain": "swamp", "road": True}, Sky.CLEAR, True),
        ("Sled", {"terrain": "arctic"}, Sky.CLEAR, True),
        ("Sled", {"terrain": "hills"}, Sky.CLEAR, False),
        ("Sled", {"terrain": "hills"}, Sky.SNOW, True),
    ],
)
def test_wheels_and_runners_each_need_their_ground(vehicle, ground, sky, goes):
    party = owning(bare(), "Ox", "Ox", vehicle).with_today(weather=Weather(sky))
    outlook = leg_outlook(party, leg(**ground), RULES)
    assert (bool(outlook.means), bool(outlook.unused)) == (goes, not goes)


def test_a_wagon_without_its_team_says_so():
    (lack,) = leg_outlook(owning(bare(), "Ox", "Wagon"), leg(), RULES).lacks
    assert lack.startswith("Wagon needs 2 animals to pull it, and has 1.")


def test_boats_go_at_the_river_speed_or_their_own_and_a_third_of_it_upstream():
    rowers, bargees = owning(bare(), "Rowboat"), owning(bare(), "Keelboat")
    assert miles(rowers, by=By.PADDLED) == 48
    assert miles(rowers, river=True, upstream=True) == 16
    assert miles(bargees, river=True) == 8
    assert [name for name, _ in saves(go(rowers, river=True, hours=9))] == ["Ash", "Bryn", "Cora"]


def test_plain_canoes_roll_the_same_beside_a_conveyance():
    paddlers = given(bare(), "Canoe", 2)
    paddlers = paddlers.with_gear(line_of(paddlers, "Canoe").but(conveyance=None, seats=2))
    alone, beside = (go(e, river=True, hours=10) for e in (paddlers, owning(paddlers, "Cart")))
    assert (alone.party.feet, alone.events[1:]) == (beside.party.feet, beside.events[1:])


@pytest.mark.parametrize(
    ("ship", "weather", "expected"),
    [
        ("Sailing ship", Weather.of(wind=Wind.CALM), 0),
        ("Sailing ship", Weather.of(Sky.STORM), 24),
        ("Sailing ship", Weather.of(Sky.BLIZZARD), 24),
        ("Warship", Weather.of(wind=Wind.STRONG), 60),
        ("Galley", Weather.of(wind=Wind.CALM), 48),
    ],
)
def test_sails_depend_on_the_wind(ship, weather, expected):
    assert miles(owning(bare(), ship).with_today(weather=weather), terrain="sea") == expected


def test_a_becalmed_ship_is_not_lost():
    outcome = go(SAILORS.with_today(weather=Weather.of(wind=Wind.CALM)), terrain="sea")
    assert told(outcome)[0] == "The party lies becalmed for 24 hours."
    assert gist([Happenings(outcome.events)]) == "becalmed"
    assert not events_of(outcome, Navigated)


def test_only_open_water_needs_a_navigator():
    (check,) = events_of(go(SAILORS, terrain="sea"), Navigated)
    assert (check.roll.who.name, check.roll.check.dc) == ("Ash", 10)
    assert miles(SAILORS, terrain="coast", by=By.SAILED, roles={}) == 48
    with pytest.raises(LegRefused, match="Nobody is navigating"):
        go(SAILORS, terrain="sea", roles={})


def test_hours_aboard_count_toward_neither_the_march_nor_camp_time():
    landed = go(SAILORS, terrain="sea", hours_aboard=10).party
    assert camp_minutes(landed) == 16 * HOUR
    assert {dc for _, dc in saves(go(landed, hours=9))} == {11}


@pytest.mark.parametrize(
    ("figures", "lack"),
    [
        ({"crew": Crew(10)}, "needs a crew of 20, and is 7 hands short"),
        ({"seats": 2}, "no seat for Cora"),
    ],
)
def test_a_ship_that_cannot_sail_says_why_and_offers_the_land(figures, lack):
    party = refitted(SAILORS, **figures)
    with pytest.raises(LegRefused, match=lack) as refusal:
        go(party, terrain="sea", by=By.SAILED)
    assert travel(party, refusal.value.remedy, RULES, Loaded()).party.feet == 24 * MILE


def test_members_make_up_a_short_crew():
    assert miles(refitted(SAILORS, crew=Crew(17)), terrain="sea") == 48


def test_fliers_ignore_the_ground_and_their_mounts_tire():
    party = owning(bare(), *["Griffon"] * 3)
    outcome = go(party, terrain="mountains", hours=9, roles={})
    assert outcome.party.feet == 72 * MILE
    assert [name for name, _ in saves(outcome)] == ["Griffon", "Griffon 2", "Griffon 3"]


def test_too_few_flying_mounts_keep_to_the_ground():
    outlook = leg_outlook(owning(bare(), "Griffon"), leg(by=By.FLYING), RULES)
    assert outlook.feet == 24 * MILE
    assert outlook.lacks == ("Griffon: there is no seat for Bryn or Cora.",)


def test_the_day_knows_what_it_is_conveyed_by_before_and_after():
    party = owning(bare(), *["Camel"] * 3)
    camels = Conveyed(ConveyanceKind.MOUNT, ("resists heat",))
    assert as_planned(party, plan(), RULES).today.conveyed == camels
    ridden = go(party, hours=2).party
    assert ridden.today.conveyed == camels
    assert go(ridden, hours=1, by=By.FOOT).party.today.conveyed == Conveyed()


@pytest.mark.parametrize(
    "ruleset",
    [
        RULES.with_terrain(RULES.terrain("hills").but(thin_air=True)),
        RULES.but(regions=(Region("roof", "The Roof", thin_air=True),)),
    ],
)
def test_an_hour_in_thin_air_counts_as_two_unless_acclimated(ruleset):
    party = changed(changed(bare(), ASH, tags=("acclimated",)), CORA, tags=("acclimated",))
    high = {"terrain": "hills", "region": "roof", "hours": 6}
    outcome = go(party, ruleset, **high)
    assert saves(outcome) == [("Bryn", 12), ("Bryn", 14)]
    (risk,) = leg_outlook(party, leg(**high), ruleset).march
    assert (risk.who.name, float(risk.chance)) == ("Bryn", pytest.approx(1 - 0.45 * 0.35))
    assert saves(go(outcome.party, ruleset, hours=1)) == [("Bryn", 15)]


def test_a_voyage_goes_on_after_an_encounter_for_the_rest_of_its_24_hours():
    voyage = plan(terrain="sea", encounters=Encounters.FORCED, encounter_hour=10)
    party = owning(stocked(), "Sailing ship")
    stopped = resolution.resolve_day(party, voyage, RULES, Loaded()).party
    voyage = planning.carry_over(voyage, party, stopped)
    day = resolution.resume(stopped, EncounterChoice.GO_ON, voyage, RULES, Loaded())
    assert (day.party.day, day.party.feet, voyage.leg.hours) == (2, 48 * MILE, 8)
    assert not events_of(day, RestMissed)
