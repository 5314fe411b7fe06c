import pytest

from rules.core.dice import SeededDice
from rules.core.units import MILE
from rules.custom.secrets import known_party
from rules.day import planning, resolution, runs
from rules.day.forecast.journey import Journey, play
from rules.state.choices import Direction, Role
from rules.state.custom_rules import Chance, CustomRule, When
from rules.state.events.evening import RunStopped, StopReason
from rules.state.events.finding import Passed
from rules.state.events.travel import EncounterChoice, Tracked
from rules.state.meetings import Record
from rules.state.plan import Encounters, Evening, Plan, Quarry
from rules.state.secrets import known_to_players
from rules.travel import routes
from rules.travel.location_stops import camp_at_stop
from rules.world.atlas import Location, Prominence, Stopping
from rules.world.prepared import World
from tests.rules.builders import CORA, ROLES, Loaded, events_of
from tests.rules.systems import old_school
from tests.rules.world.builders import RULES, field, hexes, on, south, with_canoes

PLAINS = field(side=40)
QUIET = Evening(encounters=Encounters.SUPPRESSED, provided=True)
SOUTH = Plan(leg=south(known_way=True), evening=QUIET)


def keyed(*numbers, atlas=PLAINS, **fields):
    fields = {"prominence": Prominence.HIDDEN, "stops_day": Stopping.EVERY} | fields
    places = (
        Location(70 + n, *hexes(each), "Dryad’s oak", **fields) for n, each in enumerate(numbers)
    )
    return atlas.but(locations=tuple(places))


def day(party, atlas, plan=SOUTH, ruleset=RULES, dice=None):
    return resolution.resolve_day(party, plan, ruleset, dice or Loaded(), World(atlas))


def waved_past(party, atlas, plan, ruleset, dice):
    """The steps of a day whose GM goes on from everything."""
    steps, start = [], party.day
    while party.day == start:
        inputs = (plan, ruleset, dice, World(atlas))
        if party.today.encounter:
            steps.append(resolution.resume(party, EncounterChoice.IGNORE, *inputs))
        else:
            steps.append(resolution.resolve_day(party, *inputs))
        plan, party = planning.carry_over(plan, party, steps[-1].party), steps[-1].party
    return steps


def told(steps):
    return known_to_players([Record(each.events) for each in steps], hide_dcs=False)


class Noted(SeededDice):
    def __init__(self, seed):
        super().__init__(bytes([seed]))
        self.keys = []

    def roll(self, dice):
        self.keys += [each.key for each in dice]
        return super().roll(dice)


def test_the_leg_ends_with_the_hour_that_enters_the_hex():
    atlas = keyed("0803")
    party = day(on(atlas, "0801"), atlas).party
    assert (str(party.position.hex), party.day, party.feet) == ("0803", 1, 9 * MILE)
    assert (party.today.stopped_at.hour, party.today.hours_left) == (3, 5)


def test_it_does_not_stop_a_party_that_sets_out_but_does_one_that_comes_back():
    atlas = keyed("0803")
    away = day(on(atlas, "0803"), atlas).party
    assert away.day == 2
    back = SOUTH.but(leg=south(known_way=True, direction=Direction.NORTH))
    assert str(day(away, atlas, back).party.today.stopped_at.locations[0].hex) == "0803"


@pytest.mark.parametrize(("digest", "steps"), [("1", [2, 1]), ("", [1, 1])])
def test_one_that_stops_the_first_visit_does_so_once_and_only_if_it_has_notes(digest, steps):
    atlas = keyed("0803", stops_day=Stopping.FIRST, secret_digest=digest)
    out = waved_past(on(atlas, "0801"), atlas, SOUTH, RULES, Loaded())
    north = SOUTH.but(leg=south(known_way=True, direction=Direction.NORTH))
    back = waved_past(out[-1].party, atlas, north, RULES, Loaded())
    assert [len(out), len(back)] == steps
    assert events_of(back[0], Passed)


def test_camping_there_gives_up_the_rest_of_the_leg():
    atlas = keyed("0803")
    party = day(camp_at_stop(day(on(atlas, "0801"), atlas).party).party, atlas).party
    assert (str(party.position.hex), party.day, party.feet) == ("0803", 2, 9 * MILE)


def test_a_destination_stops_the_day_on_arrival():
    atlas = keyed("0803", prominence=Prominence.PLAIN)
    party = routes.set_route(on(atlas, "0801"), hexes("0803"), south(), RULES, atlas).party
    party = day(party, atlas, SOUTH.but(leg=SOUTH.leg.but(to_destination=True))).party
    assert (party.feet, party.position.route, party.today.stopped_at.hour) == (12 * MILE, (), 4)


def test_it_stops_a_boat():
    atlas = keyed("0803", atlas=field("lake"))
    party = day(on(atlas, "0801", with_canoes()), atlas).party
    assert (str(party.position.hex), party.day) == ("0803", 1)


def test_a_hex_that_is_crossed_within_an_hour_still_stops_it_and_costs_no_distance():
    small = PLAINS.but(grid=PLAINS.grid.but(feet=MILE))
    atlas = keyed("0802", "0803", atlas=small)
    steps = waved_past(on(atlas, "0801"), atlas, SOUTH, RULES, Loaded())
    assert [str(each.party.position.hex) for each in steps] == ["0802", "0803", "0825"]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("miles", "every"), [(1, 1), (1, 2), (1, 3), (2, 1)])
def test_stops_in_many_small_hexes_take_no_hours_and_move_no_die(miles, every, seed):
    small = PLAINS.but(grid=PLAINS.grid.but(feet=miles * MILE))
    rows = range(2, 40, every)
    atlas = keyed(*(f"08{row:02}" for row in rows), atlas=small)
    ruleset = RULES.but(custom_rules=(CustomRule(9, "Luck", When.HEX, roll=Chance(15, 100)),))
    plan = SOUTH.but(leg=SOUTH.leg.but(hours=9))
    start, plain_dice, dice = on(small, "0801"), Noted(seed), Noted(seed)
    (plain,) = waved_past(start, small, plan, ruleset, plain_dice)
    steps = waved_past(start, atlas, plan, ruleset, dice)
    last_row = plain.party.position.hex.row
    assert [e.party.position.hex.row for e in steps[:-1]] == [r for r in rows if r <= last_row]
    assert known_party(steps[-1].party) == plain.party
    assert sorted(dice.keys) == sorted(plain_dice.keys)


def test_a_trail_is_rolled_for_once_however_many_stops_it_leads_past():
    atlas = keyed("0802", "0803", "0804")
    plan = SOUTH.but(leg=SOUTH.leg.but(roles=ROLES | {CORA: Role.TRACKER}, quarry=Quarry("A boar")))
    steps = waved_past(on(atlas, "0801"), atlas, plan, RULES, Loaded())
    assert [len(events_of(each, Tracked)) for each in steps] == [1, 0, 0, 0]


def test_players_read_one_leg_of_a_day_that_stopped_at_every_mile():
    small = PLAINS.but(grid=PLAINS.grid.but(feet=MILE))
    atlas = keyed(*(f"08{row:02}" for row in range(2, 40)), atlas=small)
    plain, stopped = (waved_past(on(e, "0801"), e, SOUTH, RULES, Loaded()) for e in (small, atlas))
    assert told(stopped) == told(plain)


def test_a_strayed_party_is_stopped_by_the_ground_that_it_really_crosses():
    ruleset, plan = RULES.but(strays_when_lost=True), SOUTH.but(leg=south())
    atlas = keyed("0805", "0604", atlas=field("forest", 15))
    party = day(on(atlas, "0803"), atlas, plan, ruleset, Loaded(stray=[1], veer=[4])).party
    assert [str(each.hex) for each in party.today.stopped_at.locations] == ["0604"]
    assert (str(party.position.hex), str(party.true_position.hex)) == ("0805", "0604")


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("ruleset", "party", "leg"),
    [
        (RULES, None, south(hours=10, encounters=Encounters.ROLLED)),
        (RULES, None, south(encounters=Encounters.FORCED)),
        (RULES, None, south(roles=ROLES | {CORA: Role.TRACKER}, quarry=Quarry("A boar"))),
        (RULES.but(strays_when_lost=True), None, south()),
        (old_school.RULES, old_school.company(), south(encounters=Encounters.ROLLED)),
    ],
)
def test_a_hidden_stop_that_is_waved_past_changes_no_die_and_nothing_that_players_read(
    ruleset, party, leg, seed
):
    forest = field("forest", 15)
    atlas, plan = keyed("0804", "0704", "0904", atlas=forest), Plan(leg=leg)
    start, plain_dice, dice = on(forest, "0803", party), Noted(seed), Noted(seed)
    plain = waved_past(start, forest, plan, ruleset, plain_dice)
    stopped = waved_past(start, atlas, plan, ruleset, dice)
    assert dice.keys == plain_dice.keys
    assert known_party(stopped[-1].party) == plain[-1].party
    assert told(stopped) == told(plain)


def test_players_know_nothing_of_a_hidden_stop_while_it_waits_but_see_an_open_one():
    hidden, plain = keyed("0803"), keyed("0803", prominence=Prominence.PLAIN)
    assert told([day(on(hidden, "0801"), hidden)]) == []
    assert told([day(on(plain, "0801"), plain)])


def test_it_stops_a_run_of_days():
    atlas = keyed("0807")
    days = runs.go_on(on(atlas, "0801"), runs.Run(SOUTH, 5), RULES, Loaded(), World(atlas))
    assert events_of(days[-1], RunStopped) == [RunStopped(1, 5, StopReason.LOCATION)]


def test_a_forecast_goes_straight_through():
    def forecast(atlas):
        ruleset = RULES.but(strays_when_lost=True)
        party = routes.set_route(on(atlas, "0801"), hexes("0809"), south(), ruleset, atlas).party
        return play(Journey.planned(party, SOUTH, ruleset, atlas, None), Noted(1))

    landmark = {"prominence": Prominence.LANDMARK}
    assert forecast(keyed("0803", **landmark)) == forecast(
        keyed("0803", **landmark, stops_day=Stopping.NEVER)
    )


def test_what_is_passed_is_noted_if_it_is_hidden_or_has_private_text():
    places = (
        Location(70, *hexes("0803"), "Hole", prominence=Prominence.HIDDEN),
        Location(71, *hexes("0802"), "Inn", secret_digest="1"),
        Location(72, *hexes("0802"), "Stone"),
        Location(73, *hexes("0801"), "Home", secret_digest="1"),
        Location(74, *hexes("0806"), "Beyond", prominence=Prominence.HIDDEN),
    )
    atlas = PLAINS.but(locations=places)
    (passed,) = events_of(day(on(atlas, "0801"), atlas), Passed)
    assert [(e.name, e.is_unseen) for e in passed.locations] == [("Inn", False), ("Hole", True)]
