"""An old-school crawl: out from Elm over a keyed map, twelve turns in a cave, and home laden."""

from campaign.party.readers.hauling import read_haul
from tests.caves.playing import go
from tests.expeditions.playing import one_click, play_a_day, start
from tests.table import text, upload, values
from tests.world.wxx import center, feature, wxx

ROSTER = """Name, Class, Level, HP, ML, Gear
Odo, Dwarf, 2, 12, , "Chain mail, Sword"
Wren, Thief, 2, 6, , "Leather armor, 6 torches"
Torchbearer x2, , , 3, 7,
Mule"""
VALLEY = wxx(
    "... ... ... ... ... hhh hhh hhh", features=[feature("Settlement Village", center(1, 0), "Elm")]
)
KEY = "0102 The Gibbet: A **ghoul** waits under it.\n0107 The Gullet: Cold air, and a glint."


def imported(table, route, **source):
    table.post(route, **values(table.submit(route, **source)))


def set_up(gm):
    table = start(gm, "The Gullet", preset="old-school")
    table.import_party(ROSTER)
    imported(table, "import_map", file=upload(VALLEY))
    imported(table, "import_key", text=KEY)
    table.post("place_party", hex="0100")
    table.submit("cave", 0, name="The Gullet")
    cave = table.game.caves[0].number
    table.submit("add_passage", cave, kind="squeeze", feet="20", end="Hoard")
    table.submit("outfit", days="10")
    table.post("even_loads")
    return table


def to_nightfall(table, step="day"):
    play_a_day(table, step)
    return table.story(table.party.day - 1)


def light_a_torch(table):
    table.post("strike_light", **values(table.get("site"), "form:has(#bearer)"), use="torch")


def send_everyone(table, squeeze, **way):
    table.post("best", squeeze, **way)
    go(table, squeeze, "everyone", **way)


def twelve_turns(table, player):
    """A torch lasts six turns, and the sixth is a rest."""
    cave = table.game.caves[0]
    table.revise(kind="site")
    table.post("enter_site", cave.number)
    light_a_torch(table)
    send_everyone(table, cave.passages[0].number)
    for turn in (5, 11):
        table.submit("several_turns", cave.number, turns="12")
        assert player.sees("#turn-count b") == f"{turn} turns"
        assert "Torchbearer 1: torches last turn" in player.sees()
        table.post("next_turn", cave.number, day_and_step=table.game.day_and_step, resting="on")
        light_a_torch(table)
    assert "3 torches to spare" in text(table.get("site"))
    send_everyone(table, cave.passages[0].number, back="on")


def test_out_to_a_cave_and_home_with_its_hoard(gm):
    table = set_up(gm)
    player = table.seat(table.party.characters[0].number)
    table.revise(direction="0107")
    assert table.outlook().startswith("18 miles")
    assert "The day stops at The Gibbet (0102), in hour 4." in to_nightfall(table)
    assert "The Gibbet" in player.sees()
    assert "ghoul" not in player.sees("html")
    assert "An encounter at hour 8." in to_nightfall(table)
    assert "arrives at The Gullet (0107)" in to_nightfall(table)

    twelve_turns(table, player)
    table.submit("purse", 0, amount="+2000 gp 4000 sp")
    one_click(table)

    table.revise(kind="travel")
    table.revise(direction="0100")
    assert table.outlook().startswith("4 miles")
    assert "movement 30. Leaving 800 coins of the party’s purse" in table.outlook()
    share = read_haul(table.game).shared.pounds
    table.submit("purse", 0, amount="-800 sp")
    assert round(share - read_haul(table.game).shared.pounds) == 80 / 4
    table.post("even_loads")
    assert "Mule (4,000 coins) slow the party to movement 60." in table.outlook()
    table.revise(add="a forced march")
    assert "12 miles north through hills in 12 hours" in one_click(table)
    assert "It is a day of rest." in to_nightfall(table, "rest")
    table.post("save_plan", remove="a forced march", **table.plan())
    assert "10½ miles north through hills and grassland" in one_click(table)
    assert "12 miles north through grassland" in to_nightfall(table)
    assert "arrives at Elm (0100)" in one_click(table)
    table.revise(kind="town")
    one_click(table)
    assert (table.party.day, table.party.coin_count) == (11, 5200)
    assert "The party’s stores, and 2,320 gp" in player.sees()
