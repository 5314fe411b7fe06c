"""What players are asked depends on nothing that they may not know."""

import pytest

from campaign.campaigns.actions.campaigns import set_rules
from rules.core.dice import Purpose
from rules.state.choices import Direction, Role
from rules.state.custom_rules import CustomRule, Exhaust, RuleCheck, StopTheDay, When
from rules.state.plan import Activity, Encounters, Pursuit, Quarry
from tests.custom.writing import give
from tests.dice.asking import answer, resolve, rolling, waits, wanted
from tests.factories import prepare
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import Player, select, text

CHILL = CustomRule(90, "Chill", When.NIGHT, roll=RuleCheck(dc=12, hides_dc=True))
CURSE = CustomRule(91, "Curse", When.DAWN, secret=True, on_failure=(Exhaust(3),))
TRAP = CustomRule(92, "Trap", When.HOUR, secret=True, on_failure=(StopTheDay(),))
UNSEEN = "0503 0504 0505 0506 0507 0508"


def on_a_map(gm, seed=None, *, strays=False):
    table = rolling(gm, seed)
    table.submit("grid")
    table.post("stroke", tool="paint:forest", hexes=f"0501 0502 {UNSEEN}")
    table.post("place_party", hex="0501")
    table.submit("water", amount="2")
    prepare(table.campaign, set_rules, strays_when_lost=strays)
    give(table, CHILL)
    table.seat(ASH, BRYN, CORA, name="Sam")
    return table


def set_out(table, **leg):
    leg = {"direction": Direction.SOUTH, "quarry": Quarry("Elk")} | leg
    roles = {ASH: Role.NAVIGATOR, BRYN: Role.FORAGER, CORA: Role.TRACKER}
    resolve(table, roles=roles, weather=None, activities={CORA: Activity(Pursuit.FORAGE)}, **leg)


def all_that_is_shown(table):
    player = Player(table.campaign.seats.last())
    posts = (table.get("post_dice", markup=each) for each in ("discord", "bbcode"))
    return (
        player.sees("#page"),
        text(player.get("play_all_rolls")),
        [select(each, "textarea")[0].text() for each in posts],
    )


def painting(terrain):
    return lambda table: table.post("stroke", tool=f"paint:{terrain}", hexes=UNSEEN)


def hidden_dc(dc):
    return lambda table: give(table, CHILL.but(roll=CHILL.roll.but(dc=dc)))


SECRETS = {
    "encounters everywhere": lambda table: prepare(table.campaign, set_rules, encounter_chance=20),
    "a hidden lair": lambda table: table.submit(
        "location", 0, name="Lair", hex="0502", prominence="hidden", stops_day="every"
    ),
    "a secret rule that exhausts": lambda table: give(table, CHILL, CURSE),
    "a secret rule that stops the day": lambda table: give(table, CHILL, TRAP),
    "a DC that cannot be met": hidden_dc(40),
    "a DC that cannot be missed": hidden_dc(1),
    "unseen desert": painting("desert"),
    "an unseen lake": painting("lake"),
}


def shown_at_each_answer(table):
    """Everything comes in but the last hour's saves, and then they do."""
    shown = [all_that_is_shown(table)]
    answer(table, lambda roll: None if roll.place == "hour 10" else 16)
    return [*shown, all_that_is_shown(table)]


def test_no_secret_changes_the_request_or_lets_the_step_go_on_early(gm):
    plain = on_a_map(gm)
    set_out(plain)
    expected = shown_at_each_answer(plain)
    assert "Against the march in hour 10" in expected[1][0]
    for name, plant in SECRETS.items():
        table = on_a_map(gm)
        plant(table)
        set_out(table)
        assert (name, shown_at_each_answer(table)) == (name, expected)
    met = on_a_map(gm)
    set_out(met, met_in_hour=2, quarry=Quarry("Elk", dc=35))
    assert shown_at_each_answer(met) == expected


def test_nor_does_one_show_when_a_late_change_is_counted(gm):
    def counted(plant):
        table = on_a_map(gm)
        plant(table)
        set_out(table, hours=9)
        table.revise(hours="10")
        table.post("count_changes", day_and_step=table.game.day_and_step)
        return all_that_is_shown(table)

    expected = counted(lambda table: None)
    assert "Against the march in hour 10" in expected[0]
    assert counted(SECRETS["a hidden lair"]) == counted(SECRETS["unseen desert"]) == expected


@pytest.mark.parametrize("strays", [False, True])
def test_nor_does_the_seed(gm, strays):
    requests, days = [], set()
    for seed in range(3):
        table = on_a_map(gm, seed, strays=strays)
        set_out(table)
        requests.append(all_that_is_shown(table))
        table.post("roll_the_rest", keys="\n".join(wanted(table)))
        days.add(table.story(1))
    assert (requests, len(days)) == ([requests[0]] * 3, 3)


def test_nor_does_a_route_that_bends_around_unseen_water(gm):
    requests, routes = [], set()
    for terrain in ("forest", "lake"):
        table = on_a_map(gm)
        table.post("stroke", tool=f"paint:{terrain}", hexes="0504")
        table.post("route", hex="0506")
        set_out(table, to_destination=True)
        requests.append(all_that_is_shown(table)[1:])
        routes.add(table.party.position.route)
    assert (requests[0], len(routes)) == (requests[1], 2)


def by_canoe(gm, river):
    """Bound for a hex far into the fog, with the river in sight for one step."""
    table = on_a_map(gm)
    table.post("stroke", tool="river", hexes=river)
    table.submit("add_conveyance", item="Canoe")
    table.post("route", hex="0508")
    roles = {ASH: Role.SENTRY, BRYN: Role.FORAGER, CORA: Role.NAVIGATOR}
    quiet = Encounters.SUPPRESSED
    resolve(table, roles=roles, hours=8, river=True, to_destination=True, encounters=quiet)
    return table


def test_foragers_are_not_asked_afloat_until_the_river_has_ended_in_the_fog(gm):
    def purposes(table):
        return {each.purpose for each in wanted(table).values()}

    long, short = by_canoe(gm, "0501 0508"), by_canoe(gm, "0501 0502")
    assert all_that_is_shown(long)[1:] == all_that_is_shown(short)[1:]
    assert purposes(long) == {Purpose.RULE}
    for table in (long, short):
        answer(table, lambda roll: 16)
    assert not purposes(long)
    assert {Purpose.NAVIGATE, Purpose.FORAGE} <= purposes(short)
    assert waits(short, lambda roll: 16) == 1


def test_with_dcs_hidden_an_answer_does_not_show_whether_it_passed(gm):
    shown = []
    for dc in (1, 30):
        table = on_a_map(gm)
        table.share(hides_dcs="on")
        set_out(table, navigation_dc=dc, forage_dc=dc)
        answer(table, lambda roll: 12 if roll.place == "hour 1" and roll.check else None)
        shown.append(all_that_is_shown(table))
    assert shown[0] == shown[1]
    assert "DC" not in shown[0][2][0]


def test_a_dc_that_unseen_ground_may_set_is_not_named(gm):
    table = on_a_map(gm)
    set_out(table)
    page = all_that_is_shown(table)[0]
    assert "To navigate in hour 1: Survival check, twice" in page
    assert page.count("Only if navigation fails. To navigate") == 3
    post = text(table.get("post_dice"), "textarea")
    assert "hour 1: Survival check. Roll 1d20 + 5, twice in case of advantage or" in post
    assert "hour 9: Constitution save, DC 11." in page
