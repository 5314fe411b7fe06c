import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.words.paragraph.days import paragraph
from campaign.words.paragraph.happenings import Happenings
from rules.core.dice import Purpose, SeededDice
from rules.core.errors import Refused
from rules.core.units import MILE
from rules.day import resolution, runs
from rules.day.forecast.journey import Journey, play
from rules.day.outlook import leg_outlook
from rules.party import caches
from rules.state.astray import Veer
from rules.state.choices import Direction
from rules.state.events.caches import CacheReached
from rules.state.events.evening import RunStopped, StopReason
from rules.state.events.straying import BearingsFound, Cue, WayChecked
from rules.state.events.travel import EncounterChoice, Navigated, Traveled
from rules.state.events.world import Ending, Reached
from rules.state.hexes import Grid, Hex
from rules.state.meetings import Record
from rules.state.plan import Encounters, Evening, Plan
from rules.state.secrets import known_to_players
from rules.travel import routes, straying
from rules.travel.going import hours_and_delay
from rules.travel.leg import travel
from rules.travel.upkeep import on_the_map
from rules.world import fog, mapmaking, reckoning
from rules.world.atlas import Atlas, Location, Prominence
from rules.world.mapmaking import LineKind
from rules.world.prepared import World
from tests.rules import builders
from tests.rules.builders import Loaded, events_of, stocked, told
from tests.rules.systems import old_school
from tests.rules.world.builders import RULES, field, hexes, on, south

STRAYS = RULES.but(strays_when_lost=True)
FOREST = field("forest", 15)
QUIET = Evening(encounters=Encounters.SUPPRESSED, provided=True)


def at(number):
    return hexes(number)[0]


def lost(veer=4):
    return Loaded(stray=[1], veer=[veer])


def go(atlas=FOREST, party=None, dice=None, **leg):
    """Four hexes south from 0803. A veer to the right makes that 0704, 0604, 0505 and 0405."""
    return travel(party or on(atlas, "0803"), south(**leg), STRAYS, dice or lost(), atlas)


def day(party, atlas, dice, **leg):
    plan = Plan(leg=south(**leg), evening=QUIET)
    return resolution.resolve_day(party, plan, STRAYS, dice, World(atlas))


def places(party):
    return str(party.position.hex), str(party.true_position.hex)


def bound_for(goal, atlas=FOREST):
    return routes.set_route(on(atlas, "0803"), hexes(goal), south(), STRAYS, atlas).party


def with_place(number, prominence=Prominence.PLAIN, atlas=FOREST):
    place = Location(len(atlas.locations) + 70, at(number), "Oakton", prominence=prominence)
    return mapmaking.with_location(atlas, place)


def players_map(party, atlas):
    atlas = reckoning.with_misplaced(atlas, reckoning.misplaced(party, atlas))
    return fog.as_known(reckoning.as_believed(party), atlas)[1]


def public(outcome):
    return known_to_players([Record(outcome.events)], hide_dcs=False)


@pytest.mark.parametrize(("face", "really"), [(1, "1205"), (3, "1205"), (4, "0405"), (6, "0405")])
def test_a_failure_turns_every_step_by_one_side(face, really):
    party = go(dice=lost(face)).party
    assert (*places(party), party.feet) == ("0807", really, 24 * MILE)


@pytest.mark.parametrize("shifts_even", [True, False])
@pytest.mark.parametrize("pointy", [True, False])
def test_right_is_clockwise_on_every_grid(pointy, shifts_even):
    grid = Grid(last=Hex(15, 15), pointy=pointy, shifts_even=shifts_even)
    atlas, meant = Atlas(grid), Direction.EAST if pointy else Direction.NORTH
    party = go(atlas, on(atlas, "0808"), direction=meant, terrain="forest").party
    turned = Direction.SOUTHEAST if pointy else Direction.NORTHEAST
    assert grid.bearing(at("0808"), party.true_position.hex) is turned


def test_the_miles_are_made_over_the_real_ground():
    outcome = go(field("forest", 15, swamp="0704 0604"))
    (leg,) = events_of(outcome, Traveled)
    assert (leg.feet, leg.terrain, leg.direction) == (13.5 * MILE, "Forest and Swamp", "south")
    assert (places(outcome.party), outcome.party.today.terrain) == (("0805", "0604"), "swamp")


def test_a_failure_looks_to_players_exactly_like_a_success():
    failed, passed = (day(on(FOREST, "0803"), FOREST, each) for each in (lost(), Loaded()))
    assert failed.party.astray
    assert (public(failed), reckoning.as_believed(failed.party)) == (public(passed), passed.party)


def test_the_way_is_checked_once_a_day_and_never_by_a_players_die():
    first = go(hours=4)
    second = go(party=first.party, dice=Loaded(), hours=4)
    assert [len(events_of(each, WayChecked)) for each in (first, second)] == [1, 0]
    assert (places(second.party), events_of(first, Navigated)) == (("0807", "0405"), [])
    assert not any(each.may_be_rolled_by_its_owner for each in (Purpose.STRAY, Purpose.VEER))


def test_the_next_day_starts_from_the_real_place_on_the_believed_course():
    astray = day(on(FOREST, "0803"), FOREST, lost()).party
    assert places(day(astray, FOREST, Loaded()).party) == ("0811", "0409")


def test_an_encounter_in_mid_leg_changes_neither_place():
    plan = Plan(leg=south(encounters=Encounters.FORCED, encounter_hour=3), evening=QUIET)
    world = World(FOREST)
    met = resolution.travel_leg(on(FOREST, "0803"), plan, STRAYS, lost(), world).party
    plan = plan.but(leg=south())
    after = resolution.resume(met, EncounterChoice.GO_ON, plan, STRAYS, Loaded(), world).party
    whole = go().party
    assert (after.position, after.astray, after.fog) == (whole.position, whole.astray, whole.fog)


ROAD = mapmaking.draw(FOREST, hexes("0803 0809"), LineKind.ROAD)


@pytest.mark.parametrize(
    ("atlas", "leg"),
    [
        (ROAD, {}),
        (FOREST, {"known_way": True}),
        (with_place("0804", Prominence.LANDMARK), {"hours": 2}),
    ],
    ids=["road", "guide", "landmark"],
)
def test_some_ways_need_no_check(atlas, leg):
    assert events_of(go(atlas, **leg), WayChecked) == []
    assert leg_outlook(on(atlas, "0803"), south(**leg), STRAYS, atlas).navigation is None


def test_a_party_veers_only_once_it_has_left_the_road():
    atlas = mapmaking.draw(FOREST, hexes("0803 0805"), LineKind.ROAD)
    assert go(atlas).party.astray.path == tuple(hexes("0805 0706 0606"))


@pytest.mark.parametrize(
    ("atlas", "cue"),
    [
        (with_place("0505", Prominence.LANDMARK), Cue.LANDMARK),
        (mapmaking.draw(FOREST, hexes("0603 0604"), LineKind.ROAD), Cue.ROAD),
        (mapmaking.draw(FOREST, hexes("0603 0604"), LineKind.RIVER), Cue.RIVER),
        (field("forest", 15, lake="0505"), Cue.SHORE),
        (FOREST.but(grid=FOREST.grid.but(first=Hex(6, 1))), Cue.EDGE),
    ],
)
def test_a_party_finds_itself_and_goes_on_as_it_meant_to(atlas, cue):
    outcome = go(atlas)
    assert events_of(outcome, BearingsFound) == [
        BearingsFound(cue, at("0604"), 12 * MILE, Direction.NORTHWEST)
    ]
    walked = fog.explore(on(atlas, "0803"), hexes("0803 0704 0604 0605 0606"), atlas).party
    party = outcome.party
    assert (party.astray, party.today.veer, places(party)) == (None, None, ("0606", "0606"))
    assert (party.fog, party.trail) == (walked.fog, walked.trail)


def test_a_party_knows_a_hex_that_it_has_visited_but_not_one_that_it_only_believes_it_has():
    been = on(FOREST, "0803", on(FOREST, "0604"))
    assert events_of(go(party=been), BearingsFound)[0].cue is Cue.KNOWN_GROUND
    astray = day(on(FOREST, "0803"), FOREST, lost()).party
    across = day(astray, FOREST, Loaded(), direction=Direction.EAST).party
    assert places(across)[1] == "0805"


def test_a_party_that_retraces_its_steps_stays_lost_but_not_one_that_is_surprised_by_them():
    astray = day(on(FOREST, "0803"), FOREST, lost()).party
    astray = day(astray, FOREST, Loaded()).party
    back = day(astray, FOREST, Loaded(), direction=Direction.NORTH, hours=4).party
    assert places(back) == ("0809", "0407")
    circled = go(party=astray, dice=lost(1), direction=Direction.NORTHEAST, hours=2)
    assert events_of(circled, BearingsFound) == [
        BearingsFound(Cue.KNOWN_GROUND, at("0408"), 30 * MILE, Direction.NORTHWEST)
    ]


@pytest.mark.parametrize("is_told", [False, True])
@pytest.mark.parametrize("goal", ["place", "cache"])
def test_a_party_going_back_for_what_it_came_upon_astray_goes_to_where_that_is(goal, is_told):
    atlas = with_place("0604") if goal == "place" else FOREST
    party = day(on(atlas, "0803"), atlas, lost(), hours=4).party
    if goal == "cache":
        party = caches.leave(party, {party.gear[0].number: 1}, caches.cache_for(party)).party
    party = day(party, atlas, Loaded(), hours=4).party
    party = routes.set_route(party, hexes("0805"), south(), STRAYS, atlas).party
    if is_told:
        party = on_the_map(straying.find_bearings(party, atlas).party, south(), STRAYS, atlas)
    party = go(atlas, party, Loaded(), to_destination=True).party
    assert (places(party), party.position.stops) == (("0604", "0604"), ())


def test_a_cache_that_is_reached_again_is_told_of_in_its_true_hex():
    party = day(on(FOREST, "0803"), FOREST, lost(), hours=4).party
    party = caches.leave(party, {party.gear[0].number: 1}, caches.cache_for(party)).party
    party = day(party, FOREST, Loaded(), hours=4).party
    party = routes.set_route(party, hexes("0805"), south(), STRAYS, FOREST).party
    (reached,) = events_of(go(FOREST, party, Loaded(), to_destination=True), CacheReached)
    assert reached.for_players().cache.hex == at("0604")


def test_a_way_that_is_barred_only_on_the_partys_map_says_so():
    party = day(on(FOREST, "0803"), FOREST, lost()).party
    with pytest.raises(Refused, match="lies to the south of where the party thinks it is"):
        go(field("forest", 15, lake="0808"), party)


def test_a_party_that_knows_where_it_is_does_not_veer_off_the_map_or_into_a_lake():
    for atlas, start in ((FOREST, "0103"), (field("forest", 15, lake="0704 0705"), "0803")):
        assert go(atlas, on(atlas, start), hours=4).party.astray is None


def test_where_its_goal_should_be_a_party_finds_itself_and_makes_for_the_real_one():
    outcome = go(party=bound_for("0805"), to_destination=True)
    assert "Where the way should have ended, the party finds its bearings in hex 0604: " in (
        " ".join(told(outcome))
    )
    assert events_of(outcome, Reached) == [Reached(at("0805"), "", Ending.ARRIVED)]
    short = go(party=bound_for("0805"), to_destination=True, hours=5).party
    assert (short.position.stops, short.position.route[-1]) == ((at("0805"),), at("0805"))


def test_the_believed_course_opens_with_none_of_its_locations():
    atlas = with_place("0806", Prominence.LANDMARK, with_place("0805"))
    party = go(atlas).party
    known = players_map(party, atlas)
    assert (party.leads, known.locations, known.terrain_at(at("0806"))) == ((), (), "forest")


def test_a_place_on_the_real_course_is_put_where_the_party_believes_it_is():
    atlas = with_place("0604")
    party = go(atlas).party
    assert [str(each.hex) for each in players_map(party, atlas).locations] == ["0805"]
    party = straying.find_bearings(party, atlas).party
    assert [str(each.hex) for each in players_map(party, atlas).locations] == ["0604"]


def test_the_story_has_the_party_find_itself_before_it_finds_the_landmark():
    first, second, *_ = paragraph(Happenings(go(with_place("0605", Prominence.LANDMARK)).events))
    assert ("found its bearings" in first.text, "Oakton" in second.text) == (True, True)


def test_a_cache_lies_where_it_was_really_left():
    party = go().party
    left = caches.leave(party, {party.gear[0].number: 1}, caches.cache_for(party))
    assert "in hex 0807 (really 0405)" in told(left)[0]
    assert public(left)[0].cache.true_hex is None
    assert caches.cached_hexes(reckoning.as_believed(left.party)) == hexes("0807")
    found = straying.find_bearings(left.party, FOREST).party
    assert caches.cached_hexes(reckoning.as_believed(found)) == hexes("0405")


def test_what_the_gm_reveals_or_hides_meanwhile_stays_so():
    party = fog.reveal(go().party, FOREST, hexes("0806")).party
    party = fog.hide(party, FOREST, hexes("0804")).party
    found = straying.find_bearings(party, FOREST).party
    assert [found.fog.at(each) for each in hexes("0804 0806 0807")] == [1, 1, 0]
    assert fog.true_sight(party, at("0804")) == fog.Sight.UNKNOWN


def test_putting_the_party_somewhere_ends_its_straying():
    party = straying.place(go().party, FOREST, at("1212")).party
    assert (party.astray, party.today.veer, places(party)) == (None, None, ("1212", "1212"))
    assert [party.fog.at(each) for each in hexes("0807 0405")] == [0, 2]


def test_a_real_place_that_the_map_has_lost_is_named_in_the_refusal():
    with pytest.raises(Refused, match="hex 0405, which the map no longer has"):
        go(FOREST.but(grid=FOREST.grid.but(first=Hex(6, 1))), go(hours=8).party, hours=1)


def test_a_ship_strays_out_of_sight_of_land():
    sea = field("sea", 30)
    party = on(sea, "2003", builders.having(stocked(), "Sailing ship"))
    party = travel(party, south(hours_aboard=12), STRAYS, lost(), sea).party
    assert places(party) == ("2007", "1605")


def test_with_no_map_the_gm_is_told_the_true_heading():
    outcome = travel(stocked(), south(terrain="forest"), STRAYS, lost(2))
    heading = "60° to the left of south, which is roughly southeast (120°)"
    assert heading in paragraph(Happenings(outcome.events))[0].text
    assert public(outcome) == public(travel(stocked(), south(terrain="forest"), STRAYS, Loaded()))
    assert outcome.party.today.veer is Veer.LEFT
    assert straying.find_bearings(outcome.party, None).party.today.veer is None


@pytest.mark.parametrize(("face", "strays"), [(3, True), (4, False)])
def test_old_school_strays_by_the_grounds_chance_in_six(face, strays):
    leg = old_school.plan(terrain="jungle", known_way=False).leg
    party = travel(old_school.company(), leg, old_school.RULES, Loaded(stray=[face])).party
    assert bool(party.today.veer) is strays
    assert leg_outlook(old_school.company(), leg, old_school.RULES).navigation.chance == 0.5


def test_old_school_can_lose_hours_instead():
    ruleset, dice = old_school.RULES.but(strays_when_lost=False), Loaded(navigate=[1], lost=[2])
    outcome = travel(old_school.company(), old_school.plan(known_way=False).leg, ruleset, dice)
    assert (outcome.party.feet, events_of(outcome, WayChecked)) == (18 * MILE, [])


def test_a_run_goes_on_astray_and_stops_when_the_party_finds_itself():
    atlas = mapmaking.draw(FOREST, hexes("0308 0508"), LineKind.RIVER)
    run = runs.Run(Plan(leg=south(), evening=QUIET), 3)
    days = runs.go_on(on(atlas, "0803"), run, STRAYS, lost(), World(atlas))
    assert events_of(days[-1], RunStopped) == [RunStopped(2, 3, StopReason.BEARINGS)]


@pytest.mark.parametrize("dc", [15, 40])
def test_a_forecast_arrives_however_hard_the_way(dc):
    ruleset = STRAYS.with_terrain(STRAYS.terrain("forest").but(navigation_dc=dc))
    journey = Journey.planned(bound_for("0813"), Plan(leg=south()), ruleset, FOREST, None)
    results = [play(journey, SeededDice(bytes([seed]))) for seed in range(12)]
    assert all(each.arrived for each in results)
    assert max(each.feet for each in results) > 60 * MILE


def test_a_route_counts_a_day_astray_as_half_a_days_headway():
    party, leg = old_school.company(), old_school.plan(terrain="jungle", known_way=False).leg
    hours, _ = hours_and_delay(party, leg, 9 * MILE, old_school.RULES)
    assert hours == pytest.approx(8, abs=0.01)


VARIED = mapmaking.draw(
    field("forest", 9, swamp="0404 0606 0305", lake="0808 0202"), hexes("0107 0309"), LineKind.ROAD
)
LEGS = st.tuples(st.sampled_from([*Direction, *hexes("0505 0902 0109")]), st.integers(1, 9))


@settings(max_examples=40)
@given(st.lists(LEGS, max_size=8), st.binary(min_size=1, max_size=4), st.booleans())
def test_once_put_right_the_map_has_only_where_the_party_has_been(legs, seed, pointy):
    atlas = VARIED.but(grid=VARIED.grid.but(pointy=pointy))
    ruleset = STRAYS.with_terrain(STRAYS.terrain("forest").but(navigation_dc=20))
    party = on(atlas, "0504")
    for way, hours in legs:
        leg = south(hours=hours, to_destination=True) if isinstance(way, Hex) else None
        try:
            if leg:
                party = routes.set_route(party, [way], leg, ruleset, atlas).party
            plan = Plan(leg=leg or south(direction=way, hours=hours), evening=QUIET)
            party = resolution.resolve_day(
                party, plan, ruleset, SeededDice(seed), World(atlas)
            ).party
        except Refused:
            continue
        assert on_the_map(party, plan.leg, ruleset, atlas) == party
        assert party.position.feet == party.true_position.feet
    party = reckoning.put_right(party, Cue.GM, atlas).party
    pairs = list(party.trail.pairs(atlas.grid))
    trodden = {at("0504"), party.position.hex, *(hex for pair in pairs for hex in pair)}
    visited = {hex for hex, sight in party.fog.within(atlas.grid) if sight == fog.Sight.VISITED}
    assert visited == trodden
    assert not any(atlas.water_at(hex, ruleset) for hex in visited)
