from fractions import Fraction

import pytest

from rules.core.abilities import Ability
from rules.core.errors import Refused
from rules.core.units import MILE
from rules.core.value import Adjustment
from rules.custom.starting import with_starting_rules
from rules.day import evening, outlook, resolution, runs
from rules.day.forecast.journey import Journey
from rules.day.forecast.tally import play_runs
from rules.day.planning import carry_over
from rules.party.health import adjust_hit_points
from rules.state.choices import DayKind
from rules.state.effects import Effect
from rules.state.events.evening import Ate, DayEnded, RunStopped, StopReason
from rules.state.events.travel import EncounterChoice, Foraged
from rules.state.party import Lead
from rules.state.plan import Activity, Encounters, LegRefused, Pursuit, Share
from rules.state.today import Toil
from rules.systems.answers import NoForaging, Strain
from rules.systems.old_school.marching import WEARY
from rules.systems.old_school.system import OLD_SCHOOL
from rules.travel import routes
from rules.world.prepared import World
from tests.rules.builders import ASH, BRYN, CORA, Loaded, changed, events_of, told
from tests.rules.systems.old_school import COMPANY, RULES, company, owning, plan
from tests.rules.world.builders import field, hexes, on

CAMP = plan().but(kind=DayKind.CAMP)


def day(party, planned=None, ruleset=RULES, **faces):
    return resolution.resolve_day(party, planned or plan(), ruleset, Loaded(**faces))


def test_modifiers_follow_the_table():
    scores = range(3, 19)
    sheets = (COMPANY[0].but(dexterity=score) for score in scores)
    modifiers = [OLD_SCHOOL.checks.modifier(each, Ability.DEXTERITY) for each in sheets]
    assert modifiers == [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]


@pytest.mark.parametrize(
    ("terrain", "miles", "lost"),
    [
        *((each, 24, 1) for each in ("grassland", "coast")),
        *((each, 16, 2) for each in ("hills", "forest", "arctic")),
        ("desert", 16, 3),
        ("mountains", 12, 2),
        *((each, 12, 3) for each in ("jungle", "dense_jungle", "swamp")),
        ("road", 36, 0),
    ],
)
def test_each_ground_has_its_miles_and_its_chance_of_getting_lost(terrain, miles, lost):
    ahead = outlook.leg_outlook(company(), plan(terrain=terrain, known_way=False).leg, RULES)
    assert ahead.feet == miles * MILE
    assert (1 - ahead.navigation.chance if ahead.navigation else 0) == Fraction(lost, 6)


def test_foraging_is_one_die_for_the_party_and_feeds_a_d6():
    outcome = day(company(food=0), forage=[1], food=[2])
    assert "The party finds 2 lb of food." in told(outcome)
    assert [each.hunger for each in outcome.party.characters] == [0, 0, 2]


def test_a_forced_march_has_no_foraging_and_ends_at_12_hours():
    ahead = outlook.leg_outlook(company(), plan(hours=9).leg, RULES)
    assert (ahead.no_foraging, ahead.strains) == (NoForaging.FORCED_MARCH, [Strain.FORCED])
    assert not events_of(day(company(), plan(hours=9)), Foraged)
    with pytest.raises(LegRefused) as refusal:
        day(company(), plan(hours=13))
    assert refusal.value.remedy.hours == 12


def test_pressing_on_with_a_second_leg_keeps_what_the_first_found_and_finds_no_more():
    dice = Loaded(forage=[1, 1], food=[2, 2])
    first = resolution.travel_leg(company(), plan(), RULES, dice)
    both = first.then(resolution.travel_leg, plan().but(further_hours=4), RULES, dice)
    assert both.party.today.hours == 12
    assert len(events_of(first, Foraged)) == len(events_of(both, Foraged)) == 1
    assert both.party.gear == first.party.gear


def test_a_long_day_that_arrives_early_is_no_forced_march():
    atlas, long_day = field(), plan(hours=12, to_destination=True)
    party = on(atlas, "0301", company())
    party = routes.set_route(party, hexes("0304"), long_day.leg, RULES, atlas).party
    ahead = outlook.leg_outlook(party, long_day.leg, RULES, atlas)
    assert (ahead.hours, ahead.no_foraging, len(ahead.searches)) == (6, None, 1)
    outcome = resolution.resolve_day(party, long_day, RULES, Loaded(), World(atlas))
    assert events_of(outcome, Foraged)


def test_the_gm_can_overrule_the_rest_after_a_forced_march_for_one_day():
    marched = day(company(), plan(hours=12)).party
    with pytest.raises(LegRefused) as refusal:
        day(marched)
    overruled = plan().but(leg=refusal.value.remedy.but(hours=12))
    again = day(marched, overruled).party
    assert again.feet == 72 * MILE
    with pytest.raises(LegRefused):
        day(again, overruled.repeated())


def test_two_legs_can_add_up_to_a_forced_march():
    party = resolution.travel_leg(company(), plan(), RULES, Loaded()).party
    party = resolution.travel_leg(party, plan().but(further_hours=1), RULES, Loaded()).party
    assert day(party).party.today.toil == Toil(1, marched=True)


@pytest.mark.parametrize(
    ("hours", "kinds"), [(8, "ttttttcttt"), (12, "tctctctctc")], ids=["weekly", "forced"]
)
def test_a_run_takes_its_days_of_rest(hours, kinds):
    days = runs.go_on(company(), runs.Run(plan(hours=hours), 10), RULES, Loaded())
    assert "".join(events_of(each, DayEnded)[0].kind[0] for each in days) == kinds
    assert not any(each.effects for outcome in days for each in outcome.party.characters)


@pytest.mark.parametrize("toil", [Toil(1, marched=True), Toil(6)])
def test_no_rest_is_due_before_a_day_under_sail(toil):
    party = owning(company(pints=200), "Sailing ship, small").with_today(toil=toil)
    (sailed,) = runs.go_on(party, runs.Run(plan(terrain="sea"), 1), RULES, Loaded())
    assert sailed.party.feet
    assert not any(each.effects for each in sailed.party.characters)


def test_a_run_stops_when_thirst_kills_the_whole_party():
    frail = company().with_characters(*(each.but(hp=4) for each in COMPANY))
    run = runs.Run(plan(terrain="desert"), 5)
    (last,) = runs.go_on(frail, run, with_starting_rules(RULES), Loaded())
    assert (last.party.active, last.events[-1]) == ([], RunStopped(1, 5, StopReason.DEATH))


def test_a_forced_march_that_an_encounter_cuts_in_two_is_still_one():
    planned = plan(hours=12, encounters=Encounters.FORCED, encounter_hour=3)
    met = day(company(), planned)
    planned = carry_over(planned, company(), met.party)
    ended = met.then(resolution.resume, EncounterChoice.GO_ON, planned, RULES, Loaded())
    assert (ended.party.feet, ended.party.today.toil) == (36 * MILE, Toil(1, marched=True))
    assert not events_of(ended, Foraged)


def test_a_run_that_does_not_rest_stops_when_the_party_is_weary():
    run = runs.Run(plan().but(takes_rest_days=False), 10)
    days = runs.go_on(company(), run, RULES, Loaded())
    assert len(days) == 7
    assert [each.effects for each in days[-1].party.characters] == [(WEARY,)] * 3


@pytest.mark.parametrize(("rests", "miles"), [(True, 216), (False, 240)])
def test_a_forecast_is_at_one_pace_and_may_rest(rests, miles):
    journey = Journey.planned(company(), plan().but(takes_rest_days=rests), RULES, None, 10)
    (tally,) = (play_runs(journey, range(2)) + play_runs(journey, range(2, 3))).paces.values()
    assert tally.feet == {miles * MILE: 3}


def test_a_forecast_finishes_a_leg_that_was_begun_weary():
    planned = plan(encounters=Encounters.FORCED, encounter_hour=3)
    stopped = day(company().with_today(toil=Toil(6)), planned).party
    (tally,) = play_runs(Journey.planned(stopped, planned, RULES, None, 1), range(1)).paces.values()
    assert tally.feet == {15 * MILE: 1}


WOUNDED = changed(company(), ASH, hp=2).with_today(toil=Toil(3))
EXPLORING = CAMP.but(activities={BRYN: Activity(Pursuit.EXPLORE, 50)})


@pytest.mark.parametrize(
    ("party", "planned", "hp", "days"),
    [
        (WOUNDED, CAMP, 5, 0),
        (WOUNDED, CAMP.but(kind=DayKind.TOWN), 5, 0),
        (WOUNDED, CAMP.but(kind=DayKind.SITE), 2, 3),
        (WOUNDED.with_lead(Lead(50, "A barrow")), EXPLORING, 2, 3),
        (WOUNDED, plan(hours=1), 2, 4),
        (WOUNDED, CAMP.but(evening=CAMP.evening.but(food={ASH: Share.NONE})), 2, 0),
        (WOUNDED, CAMP.but(leg=CAMP.leg.but(terrain="desert")), 2, 0),
        (changed(WOUNDED, ASH, effects=(Effect("Fever", blocks_recovery=True),)), CAMP, 2, 0),
    ],
    ids=["camp", "town", "site", "exploring", "travel", "unfed", "dry", "fevered"],
)
def test_what_counts_as_rest_and_whom_it_heals(party, planned, hp, days):
    after = day(party, planned).party
    assert (after.character(ASH).hp, after.today.toil.days) == (hp, days)


def test_skipped_days_of_rest_heal_two_each_and_end_weariness():
    weary = changed(WOUNDED, ASH, effects=(WEARY,)).with_today(toil=Toil(7, marched=True))
    after = evening.skip_days(weary, 2, RULES, resting=True).party
    assert (after.character(ASH).hp, after.character(ASH).effects) == (6, ())
    assert after.today.toil == Toil()


def test_food_and_water_go_in_whole_shares():
    party = changed(company(food=1.5, pints=20), CORA, hunger=2)
    outcome = day(party, CAMP.but(leg=CAMP.leg.but(terrain="desert")))
    (meal,) = events_of(outcome, Ate)
    assert [each.got for each in meal.food] == [0, 0, 8]
    assert [each.got for each in meal.water] == [8, 8, 0]
    assert sum(line.water + line.food_left for line in outcome.party.gear) == 4 + 4


def test_outside_dry_country_the_containers_are_filled():
    assert sum(line.water for line in day(company(pints=0)).party.gear) == 8


@pytest.mark.parametrize("dies", [True, False])
def test_0_hit_points_is_death_or_by_a_setting_only_unconsciousness(dies):
    ruleset = RULES.but(dies_at_zero=dies)
    party = adjust_hit_points(company(), ASH, Adjustment(-9), ruleset).party
    assert party.character(ASH).dead is dies
    if not dies:
        with pytest.raises(Refused, match="Ash cannot walk"):
            day(party, ruleset=ruleset)
        assert day(party, CAMP, ruleset).party.character(ASH).hp == 3
