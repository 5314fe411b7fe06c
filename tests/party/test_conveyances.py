"""Mounts, vehicles, ships and caches, through the pages."""

from rules.core.units import MILE
from rules.party.conveyance_catalog import USUAL
from rules.state.conveyances import ConveyanceKind, Crew
from rules.survival.supply_pool import food_at_hand
from tests.rules.builders import ASH, line_of
from tests.table import errors, select, text, values


def add(table, item, **typed):
    table.submit("add_conveyance", item=item, **typed)


def test_four_horses_are_bought_at_once_and_undone_at_once(table):
    table.submit("purse", 0, amount="400 gp")
    before = table.party
    add(table, "Riding horse", quantity="4", payment=0)
    assert [each.name for each in table.party.active][-2:] == ["Riding horse 3", "Riding horse 4"]
    assert table.party.purse == 10_000
    table.undo()
    assert table.party.characters == before.characters


def test_the_gear_page_says_what_carries_what(table):
    add(table, "Wagon")
    assert "needs 2 animals to pull it" in text(table.get("gear"), "#loads")
    add(table, "Mule", quantity="2")
    table.submit("own_gear", 0, name="Ore", weight="1000")
    stores = round(sum(e.total_weight for e in table.party.held_by(None))) - 400
    loads = text(table.get("gear"), "#loads")
    assert "pulled by Mule 1 and Mule 2" in loads
    assert f"{stores:,} lb of the stores" in loads
    assert "carrying Ash, Bryn and Cora" in loads
    packs = sum(line.total_weight for line in table.party.gear if line.holder)
    assert f"{3800 - stores - 3 * 170 - round(packs):,} lb free" in loads


def test_figures_are_taken_as_people_type_them(table):
    add(table, "Keelboat")
    number = line_of(table.party, "Keelboat").number
    typed = {"cargo": "2 tons", "feet_an_hour": "2½ mph", "factor": "1,5", "tags": "Leaky"}
    table.submit("edit_conveyance", number, **typed)
    line = table.party.line(number)
    figures = line.conveyance
    assert (figures.cargo, figures.feet_an_hour, figures.factor) == (4000, 2.5 * MILE, 1.5)
    assert line.tags == ("leaky",)
    drawn = values(table.get("edit_conveyance", number))
    refused = table.post("edit_conveyance", number, **drawn | {"hours": "25"})
    assert errors(refused) == {"hours": "Enter 1 to 24."}


def test_a_stale_dialog_changes_only_what_was_changed_in_it(table):
    add(table, "Galley")
    number = line_of(table.party, "Galley").number
    stale_figures, stale_crew = (values(table.get(e, number)) for e in ("edit_conveyance", "crew"))
    table.submit("crew", number, owed="12 gp")
    table.submit("edit_conveyance", number, tags="flagship")
    table.post("edit_conveyance", number, **stale_figures | {"seats": "9"})
    table.post("crew", number, **stale_crew | {"count": "70"})
    line = table.party.line(number)
    assert (line.conveyance.seats, line.tags, line.crew) == (9, ("flagship",), Crew(70, 200, 1200))


def test_any_gear_becomes_a_conveyance_with_its_kinds_usual_figures(table):
    table.submit("own_gear", 0, name="Caravel")
    number = line_of(table.party, "Caravel").number
    table.submit("edit_conveyance", number, kind="sailed", seats="12")
    assert table.party.line(number).conveyance == USUAL[ConveyanceKind.SAILED].but(seats=12)
    table.post("unmake_conveyance", number)
    assert table.party.line(number).conveyance is None


def test_an_animal_is_kept_as_a_kind_of_the_gms_own(table):
    add(table, "Pony")
    pony = table.party.characters[-1]
    table.submit("edit_conveyance", pony.number, factor="2", keep_as="Axe beak")
    add(table, "Axe beak")
    bird = table.party.characters[-1]
    assert (bird.name, bird.strength, bird.conveyance.factor) == ("Axe beak", 15, 2)
    table.post("delete_own_kind", name="Axe beak")
    assert not select(table.get("add_conveyance"), "[value='Axe beak']")


def on_a_map(table):
    table.submit("grid")
    table.post("place_party", hex="0505")


def test_a_cache_is_left_come_back_to_and_taken_up(table):
    on_a_map(table)
    rations, food = line_of(table.party, "Rations", ASH), food_at_hand(table.party)
    table.submit("cache_gear", rations.number, quantity="4", name="The oak")
    assert food_at_hand(table.party) == food - 4 * 8
    table.post("place_party", hex="0506")
    assert not select(table.get("dashboard"), ".cached")
    assert "Fetch it from afar" in text(table.get("gear"))
    table.post("route", hex="0505")
    table.step("travel", encounters="suppressed")
    assert "came to the cache “The oak” in hex 0505." in text(table.get("dashboard"))
    (button,) = select(table.get("dashboard"), ".cached button")
    table.send(button.attributes["hx-post"], whole="on")
    assert line_of(table.party, "Rations").quantity == 4
    assert not any(line.cache for line in table.party.gear)


def test_a_cache_stays_when_a_die_of_the_day_before_is_changed(table):
    on_a_map(table)
    table.step("day", hours=2, encounters="suppressed")
    table.submit("cache_gear", line_of(table.party, "Waterskin", ASH).number, quantity="1")
    die = select(table.get("dashboard"), "button.die")[0]
    table.agreeing(table.send(die.attributes["hx-get"], face="1"))
    assert line_of(table.party, "Waterskin").cache.hex == table.party.position.hex


def test_a_cache_outlasts_its_map(table):
    on_a_map(table)
    skins = line_of(table.party, "Waterskin", ASH).number
    table.submit("leave_cache", carried=[skins])
    table.post("delete_map")
    on_a_map(table)
    assert not select(table.get("dashboard"), ".cached")
    assert "In hex 0505 of an earlier map" in text(table.get("gear"), f"#cache-{skins}")
    table.post("take_up", skins, whole="on")
    assert table.party.line(skins) in table.party.held_by(None)


def test_players_see_their_cache_on_the_map_but_cannot_take_it_up(table):
    on_a_map(table)
    table.submit("leave_cache", carried=[line_of(table.party, "Rations", ASH).number], name="Oak")
    shown = table.seat(ASH).get("play_hex", hex="0505")
    assert "Oak, here: Rations × 10." in text(shown, ".cached")
    assert not select(shown, ".cached button")


def test_an_import_knows_a_horse_and_a_wagon_by_name(table):
    table.import_party("Name,Kind,Gear\nAsh’s horse,Animal,\nOx,Hireling,\nBess,Animal,")
    table.import_party("Holder,Item,Quantity\nParty,Wagons,2\nParty,Wagon wheel,1")
    horse, ox, bess = table.party.characters[-3:]
    assert (horse.conveyance.seats, horse.strength, horse.size) == (1, 16, "large")
    assert (
        ox.conveyance is bess.conveyance is line_of(table.party, "Wagon wheel").conveyance is None
    )
    assert line_of(table.party, "Wagons").conveyance.animals_needed == 2


def test_an_export_that_comes_back_leaves_crews_and_caches_as_they_were(table):
    add(table, "Galley")
    table.submit("cache_gear", line_of(table.party, "Rations", ASH).number, quantity="4")
    before = table.party.gear
    table.import_party(table.get("export_gear").content.decode())
    assert [e.without_amounts for e in table.party.gear] == [e.without_amounts for e in before]
    assert [e.quantity for e in table.party.gear] == [e.quantity for e in before]
