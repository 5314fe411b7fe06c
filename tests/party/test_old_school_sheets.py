"""An old-school member's sheet, wherever it is filled in or shown."""

import re

import pytest

from rules.core.abilities import SAVES
from rules.state.character import MemberKind, Trait
from rules.state.plan import Share
from rules.state.ruleset import Preset
from tests.factories import CampaignFactory
from tests.forums import posted
from tests.games import OF_5E
from tests.rules.builders import ASH, BRYN
from tests.rules.systems.old_school import COMPANY
from tests.table import errors, select, text, values
from tests.transfer.test_archives import loaded

NOT_ON_A_SHEET = re.compile(rf"{OF_5E.pattern}|starving|\d ft\b", re.IGNORECASE)


@pytest.fixture
def campaign(gm):
    return CampaignFactory(gm=gm, preset=Preset.OLD_SCHOOL, members=COMPANY, stocked=False)


def added(table, **typed):
    reply = table.submit("add_member", name="Pip", **typed)
    assert reply.status_code == 204, errors(reply)
    return table.party.characters[-1]


def test_a_name_is_enough_for_a_torchbearer(table):
    pip = added(table, kind="hireling")
    assert (pip.level, pip.speed, pip.hp, pip.max_hp, pip.hit_dice) == (0, 120, 4, 4, 0)
    assert [pip.saving_throws[each] for each in SAVES] == [14, 15, 16, 17, 18]
    assert "Hireling, level 0" in text(table.get("party"), f"#member-{pip.number}")


def test_a_sheet_is_read_as_it_is_written(table):
    pip = added(
        table,
        calling="Dwarf",
        kind="hireling",
        level="2",
        strength="18 (+3)",
        wisdom="8",
        armor_class="−1 [20]",
        speed="90' (30')",
        death="8+",
        morale="9",
        wage="5 sp",
        infravision="on",
    )
    assert (pip.kind, pip.traits) == (MemberKind.HIRELING, (Trait.DARKVISION,))
    sheet = table.get("sheet", pip.number)
    assert [e.text() for e in select(sheet, ".scores tbody td")][6:] == [
        *("+3", "+0", "+0", "+0", "−1", "+0"),
        *("8", "15", "16", "17", "18"),
    ]
    for fact in ("Armor class−1", "Movement90", "Morale9", "Wage a day5 sp", "Infravision."):
        assert fact in text(sheet)


@pytest.mark.parametrize("typed", ["120", "120/40", "120 ft (40 ft)", "120′(40′)"])
def test_movement_is_the_first_figure(table, typed):
    assert added(table, speed=typed).speed == 120


def test_bad_figures_are_explained(table):
    reply = table.submit("add_member", name="Pip", morale="13", wands="21", armor_class="plate")
    assert errors(reply) == {
        "morale": "Enter 2 to 12.",
        "wands": "Enter 1 to 20.",
        "armor_class": "Enter a whole number, such as 5 or 14.",
    }


def test_an_edit_changes_only_what_was_typed(table):
    before = table.party.character(ASH)
    table.submit("edit_member", ASH, breath="12", armor_class="0")
    after = table.party.character(ASH)
    assert after.differences_from(before).keys() == {"saving_throws", "armor_class"}
    assert values(table.get("edit_member", ASH))["armor_class"] == ["0"]
    assert table.standing[-1].summary == "Ash’s sheet changes: armor class and saves."


@pytest.mark.parametrize(("route", "field"), [("edit_member", "hp"), ("hit_points", "amount")])
@pytest.mark.parametrize("dies", [True, False])
def test_at_0_hit_points_a_member_is_dead_or_by_the_setting_down(table, route, field, dies):
    if not dies:
        table.post("healing_rules", changed="dies_at_zero")
    table.submit(route, ASH, **{field: "0"})
    assert (table.party.character(ASH).dead, "Ash dies" in table.story(1)) == (dies, dies)
    table.undo()
    assert (table.party.character(ASH).dead, table.party.character(ASH).hp) == (False, 8)


def test_the_dead_are_raised_and_effects_are_added(table):
    table.post("kill", ASH)
    table.submit("raise", ASH, hp="3")
    table.submit("add_effect", ASH, name="Cursed", bonus="-2")
    ash = table.party.character(ASH)
    assert (ash.dead, ash.hp, ash.effects[0].bonus) == (False, 3, -2)


def test_exhaustion_and_hit_dice_cannot_be_set_by_their_addresses(table):
    before = table.party
    table.post("exhaustion", ASH, amount="2")
    table.seat(ASH).post("play_hit_dice", ASH, amount="1")
    assert table.party == before
    assert "Old school has no such rule." in table.notices()


def test_a_player_orders_a_whole_share_or_none(table):
    player = table.seat(ASH)
    assert "food" in errors(player.submit("play_orders", ASH, food="half"))
    assert errors(player.submit("play_orders", ASH, food="none")) == {}
    assert table.game.plan.evening.food == {ASH: Share.NONE}
    assert "FoodNoneWaterFullIn campNothing" in player.sees()


def test_today_and_a_post_give_each_members_movement(table):
    table.submit("edit_member", ASH, speed="90", armor_class="4")
    assert "AC 4 · moves 90" in text(table.get("dashboard"), f"#member-{ASH}")
    assert posted(table, "post_status").rows[1][:3] == ["Ash", "8/8", "90"]


def test_a_sheet_travels_in_the_campaign_file(table):
    pip = added(table, kind="hireling", armor_class="-3", morale="7", wands="9")
    assert loaded(table.get("campaign_file").content).party.character(pip.number) == pip


def test_the_journal_names_what_changed_as_the_sheet_does(table):
    table.submit("edit_member", ASH, calling="Elf", speed="90", infravision="on")
    told = text(table.get("journal")).partition("Ash’s sheet changes: ")[2].partition(".")[0]
    assert set(re.split(", | and ", told)) == {"class", "movement", "infravision"}


def test_no_sheet_or_dialog_has_a_word_of_5e(table):
    added(table, kind="animal")
    table.submit("edit_member", ASH, hunger="9", infravision="on")
    table.submit("add_effect", ASH, name="Fever", blocks_recovery="on")
    table.post("kill", BRYN)
    player = table.seat(ASH)
    pages = [
        *map(table.get, ("party", "add_member", "print_party", "post_status", "players")),
        *(table.get(e, ASH) for e in ("sheet", "edit_member", "member_conditions", "add_effect")),
        table.get("raise", BRYN),
        player.get("play"),
        *(player.get(each, ASH) for each in ("play_sheet", "play_orders")),
    ]
    assert {page.status_code for page in pages} == {200}
    assert [word for page in pages for word in NOT_ON_A_SHEET.findall(text(page))] == []
    assert "9 days without food" in player.sees()
