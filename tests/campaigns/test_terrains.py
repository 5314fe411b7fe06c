import pytest

from rules.state.hexes import Hex
from tests.table import Table, select, text, values

FOREST = 5


def names(table):
    return [each.name for each in table.game.ruleset.terrains]


def add(table, name, **typed):
    table.submit("terrain", 0, name=name, **typed)
    return len(names(table)), table.game.ruleset.terrains[-1].key


def test_only_a_terrain_that_was_added_can_be_deleted(table):
    stock = names(table)
    number, _ = add(table, "Ash waste")
    assert "Delete" not in text(table.get("terrain", FOREST), "footer")
    assert "that you added" in text(table.submit("delete_terrain", FOREST))
    assert "Delete" in text(table.get("terrain", number), "footer")
    table.submit("delete_terrain", number)
    assert names(table) == stock
    assert "Ash waste" not in text(table.get("reference")) + text(table.get("dashboard"))


def test_a_new_terrain_never_takes_the_key_of_another(table):
    (number, first), (_, second) = add(table, "Ash waste"), add(table, "Salt flat")
    table.submit("delete_terrain", number)
    assert add(table, "Ash waste")[1] not in (first, second)
    assert names(table)[-2:] == ["Salt flat", "Ash waste"]


def test_an_open_form_keeps_to_its_terrain_when_another_is_deleted(table):
    (first, _), (second, _) = add(table, "Ash waste"), add(table, "Salt flat")
    add(table, "Glacier")
    opened = {number: values(table.get("terrain", number)) for number in (first, second)}
    table.submit("delete_terrain", first)
    for number, drawn in opened.items():
        table.post("terrain", number, **drawn | {"name": f"Renamed {number}"})
    assert names(table)[-2:] == [f"Renamed {second}", "Glacier"]


def test_a_day_in_a_deleted_terrain_can_be_finished_and_undone(table):
    number, key = add(table, "Ash waste", look="desert", forage_dc="20")
    table.step("travel", terrain=key)
    table.submit("delete_terrain", number)
    assert table.game.plan.leg.terrain == "desert"
    table.step("day")
    assert table.party.day == 2
    table.agreeing(table.back_to(1))
    assert (table.party.feet, table.get("dashboard").status_code) == (0, 200)


def test_going_back_to_a_deleted_terrain_does_not_put_the_party_on_another(table):
    number, key = add(table, "Ash waste")
    table.step("day", terrain=key)
    table.submit("delete_terrain", number)
    table.agreeing(table.back_to(1))
    assert table.plan()["terrain"] == values(table.get("forecast"))["terrain"] == [key]


def test_the_map_is_repainted_and_tables_lose_the_terrain(gm, sample):
    table, hex = Table(gm, sample), Hex(3, 3)
    number, key = add(table, "Ash waste")
    table.post("stroke", tool=f"paint:{key}", hexes="0303")
    row = sample.tables.first()
    served = row.table.terrains
    row.table = row.table.but(terrains=(*served, key))
    row.save()
    assert "The map has 1 hex of it." in text(table.get("delete_terrain", number))
    table.submit("delete_terrain", number, successor="hills")
    assert (table.game.atlas.terrain_at(hex), table.game.tables[0].terrains) == ("hills", served)
    table.post("take_back_map")
    assert table.game.atlas.terrain_at(hex) == key
    assert [table.get(page).status_code for page in ("map", "encounter_tables")] == [200, 200]


@pytest.mark.parametrize("reset", [{"reset": "forest"}, {"everything": "yes"}])
def test_a_reset_never_makes_two_of_one_name(table, reset):
    table.submit("terrain", FOREST, name="Woods")
    number, _ = add(table, "forest")
    table.post("reset_rules", **reset)
    assert "Woods would be Forest again" in table.notices()
    assert "Woods" in names(table)
    table.submit("delete_terrain", number)
    table.post("reset_rules", **reset)
    assert select(table.get("settings"), f"#terrain-{FOREST}")[0].text() == "Forest"
