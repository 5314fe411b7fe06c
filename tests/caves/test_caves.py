import pytest

from rules.core import limits
from rules.state.places import OUTSIDE
from tests.caves.playing import caves, chambers, go
from tests.party.arranging import set_party
from tests.rules.builders import ASH, BRYN, CORA, changed
from tests.table import Table, errors, soup, text, values


def test_a_quick_passage_needs_no_names_and_opens_at_once(table):
    reply = table.submit("quick_passage")
    page = table.client.get(reply["HX-Redirect"])
    assert text(page, "h1, #chances-title") == "The 60 ft crawl From Outside to The far side"


def test_passages_join_chambers_by_name(table, cave):
    assert chambers(table) == ["Outside", "Porch", "Gallery"]
    table.submit("edit_passage", cave.passages[1].number, end="Great Gallery")
    table.submit("chamber", cave.chambers[1].number, name="Lobby")
    assert chambers(table) == ["Outside", "Lobby", "Great Gallery"]
    assert [e.number for e in caves(table)[0].chambers] == [e.number for e in cave.chambers]


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"feet": "0"}, "feet", f"Enter 1 to {limits.PASSAGE_FEET}."),
        ({"feet": "12 m"}, "feet", "Enter whole feet, such as 60."),
        ({"start": "Porch", "end": "PORCH"}, "end", "A passage joins two different places."),
        ({"end": ""}, "end", "Name the chamber"),
    ],
)
def test_a_bad_passage_is_explained_and_changes_nothing(table, cave, typed, field, message):
    reply = table.submit("add_passage", cave.number, **{"end": "Vault"} | typed)
    assert message in errors(reply)[field]
    assert caves(table) == [cave]


def test_a_place_is_not_deleted_from_under_anyone(table, cave):
    go(table, cave.passages[0].number)
    table.post("delete_cave", cave.number)
    assert "Ash is in Porch, which would be gone" in table.notices()
    assert caves(table) == [cave]


def test_caves_survive_undo_and_undo_survives_a_deleted_cave(table, cave):
    go(table, cave.passages[0].number)
    table.submit("place", cave.number, who=[ASH], chamber=0)
    table.post("delete_cave", cave.number)
    table.undo()
    assert "In a place that is gone" in text(table.get("dashboard"), "#members")
    table.post("settle_left_behind", fate="fetch")
    assert table.party.character(ASH).spot == OUTSIDE


def test_the_table_shows_both_paces_each_modifier_and_the_best_change(table, squeeze):
    table.submit("catalog", ASH, item="Chain mail")
    row = text(table.get("passage", squeeze), f"#caver-{ASH}")
    for shown in (
        "−1 heavy armor",
        "Creep 35% mishap 5 min, 9% stuck",
        "Half speed 47% mishap 3 min, 12% stuck",
        "Creep: 1 roll at 3-in-6 (d6 ≥ 4).",
        "Half speed: 1 roll at 2-in-6 (d6 ≥ 5).",
        "Take two helpers, take the armor off and creep: no risk.",
    ):
        assert shown in row
    assert text(table.get("passage", squeeze), "#greatest-risk") == "Most at risk: Ash, 47% mishap."


def test_whoever_cannot_go_is_named_beside_the_button_that_would_send_them(table, squeeze):
    table.post("exhaustion", BRYN, amount=5)
    assert text(table.get("passage", squeeze), "#greatest-risk").startswith("Bryn cannot go. Most")
    for other in (ASH, CORA):
        table.post("goes", other)
    assert text(table.get("passage", squeeze), "#greatest-risk") == "Bryn cannot go."


def test_members_who_share_a_name_are_told_apart_in_the_side_view(table, squeeze):
    table.import_party("Name\nTorchbearer x2")
    assert text(table.get("passage", squeeze), ".token text") == "As Br Co T1 T2"


def test_poor_chances_that_dexterity_makes_certain_are_no_risk(table, squeeze):
    set_party(table.campaign, changed(table.party, ASH, dexterity=20))
    for other in (BRYN, CORA):
        table.post("goes", other)
    page = table.get("passage", squeeze)
    assert text(page, f"#caver-{ASH} .paces b") == "No risk No risk"
    assert "With their Dexterity, even a 1 passes." in text(page, f"#outfit-{ASH}")
    assert text(page, "#greatest-risk") == "Nobody risks a mishap."


@pytest.mark.parametrize(("kind", "usual"), [("squeeze", "pushed"), ("crawl", "worn")])
def test_a_pack_with_no_order_says_what_is_done_with_it(table, kind, usual):
    table.submit("catalog", ASH, item="Backpack")
    table.submit("quick_passage", kind=kind)
    page = table.get("passage", caves(table)[0].passages[0].number)
    assert text(page, f"#caver-{ASH} [name=pack] [selected]") == f"Pack {usual}, as usual"


def test_an_order_from_a_stale_page_changes_only_what_was_touched(table, squeeze):
    drawn = values(table.get("passage", squeeze), f"#orders-{ASH}")
    table.post("approach", ASH, changed="helpers", helpers=2)
    table.post("approach", ASH, changed="gait", **drawn | {"gait": "creep"})
    approach = table.game.campaign.caving_orders.of(ASH)
    assert (approach.gait, approach.helpers) == ("creep", 2)


def test_best_for_everyone_changes_real_gear_and_carries_over(table, squeeze):
    table.submit("catalog", ASH, item="Chain mail")
    table.post("best", squeeze)
    assert "Chain mail (Ash) is now packed" in table.standing[-1].summary
    go(table, squeeze, "everyone")
    assert "Ash, Bryn and Cora get through the 30 ft squeeze" in table.story(1)
    back = values(table.get("passage", squeeze, back=""), f"#caver-{BRYN} form")
    assert (back["gait"], back["helpers"]) == (["creep"], ["2"])


def test_overrides_and_the_order_are_kept(table, squeeze):
    table.submit("overrides", CORA, build="small", hands="1")
    table.post("ahead", CORA, of=ASH)
    page = table.get("passage", squeeze)
    assert "+1 small −1 a hand: full" in text(page, f"#caver-{CORA}")
    assert "Waiting: Cora, Ash and Bryn." in text(page, "figcaption")
    table.submit("add_conveyance", item="Mule")
    assert "Bryn. Staying: Mule." in text(table.get("passage", squeeze), "figcaption")


def get_stuck(table, passage):
    go(table, passage)
    for purpose, face in (("cave", 1), ("cave_save", 1), ("mishap", 4)):
        dice = soup(table.get("passage", passage)).select("button.die")
        (address,) = (die["hx-get"] for die in dice if f"%2F{purpose}%2F" in die["hx-get"])
        table.client.post(address, {"token": purpose, "face": face})


def test_the_rescue_panel_adds_up_strength_and_says_what_is_missing(table, squeeze):
    get_stuck(table, squeeze)
    panel = text(table.get("passage", squeeze), ".rescue")
    assert "Strength at hand: Bryn 10 + Cora 10 = 20." in panel
    assert (
        "Pulled needs Strength 30, and costs 1d4 damage and 10 minutes. Missing: 10 more Strength."
        in panel
    )
    assert "Missing: a flask of oil." in panel
    table.submit("rescue_otherwise", squeeze, note="A spell of shrinking", minutes="2 turns")
    assert "Ash is freed after 20 minutes. A spell of shrinking." in table.story(1)


def test_the_dashboard_shows_who_is_stuck_and_asks_what_becomes_of_them(table, squeeze):
    get_stuck(table, squeeze)
    table.step()
    dashboard = table.get("dashboard")
    assert "Stuck In the 30 ft squeeze" in text(dashboard, "#members")
    assert "Ash is stuck. What becomes of them? Bring them all out Leave" in text(
        dashboard, "#outlook"
    )
    assert table.party.day == 1


def test_a_crossing_sent_twice_moves_one_member(table, squeeze):
    day_and_step = table.plan()["day_and_step"]
    for _ in range(2):
        table.post("go", squeeze, day_and_step=day_and_step, extent="member")
    assert table.party.character(BRYN).spot == OUTSIDE


def test_a_grave_shows_its_weapon_rule(table, cave):
    assert "counts as a 1d4 club" in text(table.get("passage", cave.passages[0].number))


def test_the_sample_has_a_passage_of_each_size(gm, sample):
    (cave,) = caves(Table(gm, sample))
    assert [each.kind for each in cave.passages] == ["grave", "crawl", "squeeze"]


def test_names_stay_text_in_a_cave(table):
    markup = '"><b id=x>{{ 7|add:7 }}'
    table.submit("quick_passage", name=markup, end=markup, notes=markup)
    number = caves(table)[0].passages[0].number
    go(table, number, "stretch")
    for page in (
        table.get("caves"),
        table.get("passage", number),
        table.get("edit_passage", number),
    ):
        assert markup in text(page)
        assert not soup(page).select("#x")
