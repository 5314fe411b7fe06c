"""What the Party and Gear pages show first, and what they keep for a click."""

from rules.core.abilities import Skill, Training
from rules.state.character import MemberKind
from rules.state.gear import Gear
from rules.state.places import Spot
from tests.party.arranging import set_party
from tests.rules.builders import ASH, BRYN, changed
from tests.table import select, text, values


def give(table, *lines):
    set_party(table.campaign, table.party.with_gear(*lines).but(next_number=999))


def trinkets(count):
    return [Gear(100 + n, f"Trinket {n}", ASH) for n in range(count)]


def test_a_card_has_the_trained_skills_and_the_sheet_has_them_all(table):
    card = text(table.get("party"), f"#member-{ASH}")
    assert "Survival +5" in card
    assert "Arcana" not in card
    assert len(select(table.get("sheet", ASH), ".skills li")) == len(Skill)


def test_an_animal_has_only_the_skills_that_it_could_use_or_was_given(table):
    trained = {Skill.PERFORMANCE: Training.PROFICIENT}
    set_party(table.campaign, changed(table.party, BRYN, kind=MemberKind.ANIMAL, skills=trained))
    skills = [each.text().split()[0] for each in select(table.get("sheet", BRYN), ".skills li")]
    assert skills == ["Athletics", "Perception", "Performance", "Stealth"]


def test_single_things_are_folded_once_there_are_four_and_supplies_never(table):
    give(table, *trinkets(3))
    assert not select(table.get("gear"), f"#kit-{ASH}")
    give(table, *trinkets(4), Gear(200, "Last loaf", ASH, food=8))
    page = table.get("gear")
    assert text(page, f"#kit-{ASH} summary").startswith("4 more: Trinket 0 · Trinket 1")
    assert len(select(page, f"#kit-{ASH} li")) == 4
    assert text(page, f"#holder-{ASH} > ul .link") == "Last loaf Rations Waterskin"


def test_a_pack_left_behind_is_not_hidden_in_the_fold(table):
    give(table, *(each.but(lies=Spot(90, 91)) for each in trinkets(4)))
    assert "Their pack was left in" in text(table.get("gear"), f"#holder-{ASH} > p")


def test_loads_say_how_much_is_free_or_over(table):
    set_party(table.campaign, table.party.but(gear=()))
    give(table, Gear(100, "Anvil", ASH, weight=160))
    assert "Ash 10 lb over Bryn 150 lb free" in text(table.get("gear"), "#loads")


def test_a_weight_from_kilograms_is_shown_short_and_kept_whole(table):
    give(table, Gear(100, "Idol", ASH, weight=20.32992424))
    assert values(table.get("edit_gear", 100))["weight"] == ["20.33"]
    table.submit("edit_gear", 100, name="Jade idol")
    assert (table.party.line(100).name, table.party.line(100).weight) == ("Jade idol", 20.32992424)
