"""When rules are asked, and how a day that one has stopped goes on."""

import pytest

from rules.caving.clock import wait
from rules.caving.orders import Orders
from rules.caving.turns import end_turns
from rules.core import limits
from rules.core.errors import Refused
from rules.core.units import HOUR, MILE
from rules.day import planning, resolution
from rules.day.called import call_rule
from rules.day.evening import skip_days
from rules.day.phases import Day
from rules.day.runs import Run, go_on
from rules.day.unattended import play_unattended
from rules.party.conveyance_catalog import CONVEYANCES
from rules.party.conveyances import add_conveyances
from rules.state.choices import Direction, Role
from rules.state.clock import camp_minutes
from rules.state.custom_rules import (
    Change,
    ChangeStores,
    Conditions,
    Exhaust,
    Going,
    Hurt,
    LoseHours,
    RollOnTable,
    RuleCheck,
    StartEffect,
    StopTheDay,
    Stuff,
    Unless,
    When,
    Whom,
)
from rules.state.effects import Effect
from rules.state.events.custom import DateCame, DayStopped, RuleAsked
from rules.state.events.evening import Ate, Rested, RunStopped, StopReason
from rules.state.events.travel import EncounterChoice, Marched, Traveled
from rules.state.events.world import TableRolled
from rules.state.hexes import Grid, Hex
from rules.state.meetings import Record
from rules.state.places import Spot
from rules.state.plan import Encounters, LegRefused
from rules.state.position import Position
from rules.state.rides import By
from rules.state.secrets import known_to_players
from rules.world.atlas import Atlas
from rules.world.mapmaking import paint
from rules.world.prepared import UNCHARTED, World
from rules.world.tables import EncounterTable, TableRow
from tests.rules.builders import ASH, BRYN, Loaded, changed, events_of, line_of, stocked
from tests.rules.custom.builders import camping, day, flat, levels, rule, under, walking, with_thing
from tests.rules.travel.fleets import owning

DAILY = (When.DAWN, When.BEFORE_MEAL, When.AFTER_MEAL, When.NIGHT)
CAVE = Spot(5, 1)


def test_each_moment_has_its_place_in_the_day():
    ruleset = under(*(rule(when) for when in reversed(When) if when is not When.DATE))
    events = day(stocked(), ruleset, walking(hours=9)).events
    told = [e.when if type(e) is RuleAsked else type(e) for e in events]
    assert [each for each in told if each in (*When, Marched, Ate, Rested)] == [
        When.DAWN,
        *[When.HOUR] * 8,
        Marched,
        When.HOUR,
        When.BEFORE_MEAL,
        Ate,
        When.AFTER_MEAL,
        Rested,
        When.NIGHT,
    ]


def test_a_day_in_parts_and_with_encounters_asks_each_daily_rule_once():
    ruleset, plan = under(*map(rule, DAILY)), walking(hours=2)
    plan = plan.but(evening=plan.evening.but(encounters=Encounters.FORCED))
    outcome = resolution.travel_leg(stocked(), plan, ruleset, Loaded())
    for part in (resolution.travel_leg, resolution.make_camp, resolution.resolve_day):
        outcome = outcome.then(part, plan, ruleset, Loaded())
    outcome = outcome.then(resolution.resume, EncounterChoice.GO_ON, plan, ruleset, Loaded())
    assert outcome.party.day == 2
    assert tuple(each.when for each in events_of(outcome, RuleAsked)) == DAILY


def test_a_dawn_rule_turned_on_after_a_leg_waits_for_tomorrow():
    party = resolution.travel_leg(stocked(), walking(hours=2), under(), Loaded()).party
    assert not events_of(day(party, under(rule()), walking()), RuleAsked)


def test_a_rule_for_entering_a_hex_asks_of_that_hex():
    atlas = paint(Atlas(Grid(Hex(1, 1), Hex(9, 9))), [Hex(4, 6)], "swamp")
    party = stocked().but(position=Position(Hex(4, 8)))
    ruleset = under(rule(When.HEX), rule(When.HEX, only_if=Conditions(terrains=("swamp",))))
    outcome = day(party, ruleset, walking(direction=Direction.NORTH), World(atlas))
    assert outcome.party.position.hex == Hex(4, 5)
    assert [(e.by.number, e.hour) for e in events_of(outcome, RuleAsked)] == [
        (1, 1),
        (1, 3),
        (2, 3),
        (1, 7),
    ]


@pytest.mark.parametrize("when", [When.DAWN, When.HOUR, When.BEFORE_MEAL, When.AFTER_MEAL])
def test_a_stopped_day_goes_on_to_the_same_end(when):
    ruleset, plan = under(rule(when, StopTheDay("Look up"))), walking(hours=3)
    stopped = day(stocked(), ruleset, plan)
    assert (stopped.party.day, events_of(stopped, DayStopped)[0].note) == (1, "Look up")
    ended = play_unattended(stopped.party, plan, ruleset, Loaded(), UNCHARTED)
    assert ended.party == day(stocked(), under(), plan).party


def test_players_see_one_leg_where_a_secret_rule_stopped_it():
    ruleset, plan = under(rule(When.HOUR, StopTheDay("Hush"), secret=True)), walking(hours=2)
    first = day(stocked(), ruleset, plan)
    second = day(first.party, ruleset, plan)
    known = known_to_players([Record(first.events), Record(second.events)], hide_dcs=False)
    assert [(each.hours, each.feet) for each in known if type(each) is Traveled] == [(2, 6 * MILE)]
    assert "Hush" not in repr(known)


def test_a_dawn_that_lames_someone_stops_there_and_then_offers_to_carry_them():
    ruleset = under(rule(When.DAWN, Hurt(flat(99)), whom=Whom.NAMED, named=(BRYN,)))
    party = day(stocked(), ruleset, walking()).party
    assert (party.day, party.character(BRYN).hp, party.today.legs) == (1, 0, 0)
    with pytest.raises(LegRefused, match="Bryn cannot walk"):
        day(party, ruleset, walking())


def test_a_leg_that_was_refused_anyway_is_refused_before_dawn():
    with pytest.raises(LegRefused, match="Nobody is navigating"):
        day(stocked(), under(rule(When.DAWN, Hurt(flat(1)))), walking(known_way=False))


def test_a_death_ends_the_leg():
    party = changed(stocked(), ASH, exhaustion=4)
    outcome = day(
        party, under(rule(When.HOUR, Exhaust(2), whom=Whom.NAMED, named=(ASH,))), walking()
    )
    assert (events_of(outcome, Traveled)[0].hours, levels(outcome.party)) == (1, [6, 0, 0])


def test_lost_hours_come_out_of_the_leg_and_then_out_of_camp():
    ruleset = under(rule(When.DAWN, LoseHours(flat(3))))
    (leg,) = events_of(day(stocked(), ruleset, walking()), Traveled)
    assert (leg.hours, leg.delayed_hours, leg.feet) == (8, 3, 15 * MILE)
    short = resolution.travel_leg(stocked(), walking(hours=2), ruleset, Loaded()).party
    assert camp_minutes(short) == 13 * HOUR


def test_hours_lost_in_the_night_are_tomorrows_and_those_before_it_are_not():
    for when, delay in ((When.NIGHT, 2), (When.AFTER_MEAL, 0)):
        assert day(stocked(), under(rule(when, LoseHours(flat(2))))).party.today.delay == delay


def test_a_date_stops_a_run_and_cannot_be_skipped():
    ruleset = under(rule(When.DATE, name="The ship sails", date=3))
    days = go_on(stocked(), Run(camping(), 6), ruleset, Loaded())
    assert [len(events_of(each, DateCame)) for each in days] == [0, 0, 1]
    assert events_of(days[-1], RunStopped) == [RunStopped(3, 6, StopReason.RULE)]
    with pytest.raises(Refused, match=r"“The ship sails” falls on day 3\. Skip 2 days"):
        skip_days(stocked(), 3, ruleset, resting=False)
    assert skip_days(stocked(), 2, ruleset, resting=False).party.day == 3


def test_a_table_is_rolled_on_by_name_and_stops_a_run():
    world = World(tables=(EncounterTable(1, "Omens", (2,), (TableRow(1, 2, "1d4 crows"),)),))
    ruleset = under(rule(When.NIGHT, RollOnTable("omens"), RollOnTable("Gone")))
    (only,) = go_on(stocked(), Run(camping(), 3), ruleset, Loaded(), world)
    assert [each.text for each in events_of(only, TableRolled)] == ["4 crows"]


def test_a_called_rule_rolls_new_dice_each_time_and_at_no_other_time():
    ruleset = under(rule(When.CALLED, Exhaust(), roll=RuleCheck()))
    assert not events_of(day(stocked(), ruleset, walking()), RuleAsked)
    today = Day(walking(), ruleset, Loaded(rule=[1]))
    outcome = call_rule(stocked(), 1, today).then(call_rule, 1, today)
    assert levels(outcome.party) == [1, 0, 0]
    assert len({e.rolls[0].faces[0].key for e in events_of(outcome, RuleAsked)}) == 2


def test_calling_a_rule_that_touches_nobody_says_so():
    ruleset = under(rule(When.CALLED, Exhaust(), whom=Whom.ANIMALS))
    with pytest.raises(Refused, match="touches nobody"):
        call_rule(stocked(), 1, Day(walking(), ruleset, Loaded()))


def test_each_turn_on_a_caves_clock_touches_those_inside():
    ruleset = under(rule(When.TURN, Hurt(flat(1))))
    party = changed(stocked(), BRYN, spot=CAVE).with_today(cave_minutes={5: 8})
    outcome = wait(party, 5, 25, Orders()).then(end_turns, party, ruleset, Loaded(), UNCHARTED)
    assert [each.max_hp - each.hp for each in outcome.party.characters] == [0, 3, 0]


def test_a_wait_that_would_ask_rules_too_often_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "RULES_ASKED", 5)
    ruleset, party = under(rule(When.TURN), rule(When.TURN)), changed(stocked(), BRYN, spot=CAVE)

    def waiting(minutes):
        waited = wait(party, CAVE.cave, minutes, Orders())
        return waited.then(end_turns, party, ruleset, Loaded(), UNCHARTED)

    assert len(events_of(waiting(20), RuleAsked)) == 4
    with pytest.raises(Refused, match="more than 5 times"):
        waiting(30)


def test_a_run_ends_once_rules_have_been_asked_too_often(monkeypatch):
    monkeypatch.setattr(limits, "RULES_ASKED", 5)
    days = go_on(stocked(), Run(camping(), 6), under(rule()), Loaded())
    (stopped,) = events_of(days[-1], RunStopped)
    assert (len(days), stopped.days_done, "more than 5 times" in stopped.refusal) == (2, 2, True)


@pytest.mark.parametrize(("hour", "met_in"), [(1, {1}), (3, {3}), (4, {4}), (None, {1, 2, 3, 4})])
def test_a_forced_encounter_still_comes_after_a_stop(hour, met_in):
    ruleset, party = under(rule(When.HOUR, StopTheDay())), stocked()
    plan = walking(hours=4, encounters=Encounters.FORCED, encounter_hour=hour)
    while party.day == 1 and not party.today.encounter:
        before, party = party, day(party, ruleset, plan).party
        plan = planning.carry_over(plan, before, party)
    assert (party.day, party.today.hours in met_in) == (1, True)
    assert plan.leg.encounters is Encounters.ROLLED


def test_roles_are_held_only_on_a_day_of_travel():
    ruleset = under(rule(When.NIGHT, whom=Whom.ROLE, role=Role.SENTRY))
    asked = [events_of(day(stocked(), ruleset, e), RuleAsked) for e in (walking(), camping())]
    assert list(map(len, asked)) == [1, 0]


def test_going_on_foot_is_neither_riding_nor_staying_in_camp():
    ruleset = under(rule(When.NIGHT, only_if=Conditions(conveyances=(Going.ON_FOOT,))))
    riders = add_conveyances(stocked(), CONVEYANCES["Riding horse"], 3, ruleset).party
    days = ((stocked(), walking()), (riders, walking()), (stocked(), camping()))
    asked = [events_of(day(party, ruleset, plan), RuleAsked) for party, plan in days]
    assert list(map(len, asked)) == [1, 0, 0]


def test_a_rule_that_is_called_before_setting_out_knows_what_the_party_rides():
    mounted = Conditions(conveyances=(Going.MOUNT,))
    ruleset = under(rule(When.CALLED, Exhaust(), whom=Whom.PEOPLE, only_if=mounted))
    riders = add_conveyances(stocked(), CONVEYANCES["Riding horse"], 3, ruleset).party
    called = call_rule(riders, 1, Day(walking(), ruleset, Loaded()))
    assert levels(called.party) == [1, 1, 1, 0, 0, 0]


def test_days_of_rest_that_are_skipped_end_going_without_water():
    party = skip_days(changed(stocked(), ASH, went_without_water=True), 3, under(), resting=True)
    assert not party.party.character(ASH).went_without_water


@pytest.mark.parametrize("after", [0, 1])
def test_an_effect_that_lasts_a_day_is_caught_again_on_the_night_that_it_ends(after):
    chill = StartEffect(Effect("Chilled"), after=flat(after), days=1)
    party, ruleset = stocked(), under(rule(When.NIGHT, chill))
    for _ in range(3):
        party = day(party, ruleset).party
        assert [each.last_day for each in party.character(ASH).effects] == [party.day]


def test_an_hourly_rule_that_spares_everyone_at_first_is_asked_once_another_takes_their_gear():
    party = stocked()
    for each in party.active:
        party = with_thing(party, "warm", holder=each.number)
    cold = rule(When.HOUR, Exhaust(most_a_day=1), unless=Unless(has=("warm",)))
    loss = ChangeStores(Change.LOSE, Stuff.GEAR, flat(1), thing="warm")
    theft = rule(When.HOUR, loss, whom=Whom.PARTY)
    for rules, expected in (([cold], [0, 0, 0]), ([cold, theft], [1, 1, 1])):
        walked = resolution.travel_leg(party, walking(), under(*rules), Loaded())
        assert levels(walked.party) == expected


@pytest.mark.parametrize("only_if", [{"conveyances": (Going.WHEELED,)}, {"tags": ("bumpy",)}])
def test_a_rule_at_dawn_knows_what_the_party_is_about_to_travel_by(only_if):
    ruleset = under(rule(When.DAWN, only_if=Conditions(**only_if)))
    party = owning(stocked(), "Ox", "Cart")
    party = party.with_gear(line_of(party, "Cart").but(tags=("bumpy",)))
    assert events_of(day(party, ruleset, walking()), RuleAsked)
    assert not events_of(day(party, ruleset, walking(by=By.FOOT)), RuleAsked)
