"""An old-school party on its way in and out, and a sheet that comes to the other game."""

import csv
import io
import json
import re

import pytest

from campaign.campaigns.actions.campaigns import start_campaign
from campaign.campaigns.actions.sample_barrow import start_barrow
from campaign.journal.changes import changes_between
from campaign.transfer.files.inspection import inspect
from rules.state.ruleset import Preset
from rules.systems.fifth.system import FIFTH
from tests.factories import CampaignFactory
from tests.table import Table, errors, select, text, upload, values
from tests.transfer import sheets
from tests.transfer.old_school import ROSTER, actor, armor, item, money, saves_of
from tests.transfer.test_archives import edited, load, loaded

OF_5E = re.compile(r"skill|hit di[ec]|exhaust|passive|darkvision|Perception|\d ft\b", re.IGNORECASE)
OF_OLD_SCHOOL = re.compile(r"morale|armor class|movement|infravision", re.IGNORECASE)
EXPORTS = ("export_roster", "export_gear")


def old_school(gm):
    return Table(gm, CampaignFactory(gm=gm, preset=Preset.OLD_SCHOOL, members=(), stocked=False))


@pytest.fixture
def empty(gm):
    return old_school(gm)


@pytest.fixture
def fifth(gm):
    return Table(gm, start_campaign(gm, "Empty"))


@pytest.fixture
def company(empty):
    empty.import_party(upload(ROSTER), maud(), upload("Item,Qty,Slots\nIdol,1,3\n300 sp"))
    return empty


def maud(**fields):
    food = item("Rations (7 days)", count=7, most=7)
    source = actor(food, armor("Leather", "light", 7, 200), money("PP", 40, 5), **fields)
    return upload(json.dumps(source), "maud.json")


def rows(reply):
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def test_the_preview_shows_only_old_school(company):
    preview = text(company.post("import_party", uploads=[upload(ROSTER), maud()]))
    assert "Hireling · level 0 · 3/3 hit points · armor class 9 · movement 120" in preview
    assert "Saves: death 8, wands 9, paralysis 10, breath 13, spells 12 · Infravision" in preview
    assert "200 gp in 40 coins" in preview
    assert not OF_5E.search(preview + text(company.get("import_party")))


def test_an_import_is_undone_and_redone(company):
    party = company.party
    assert ([e.name for e in party.roster], party.coin_count) == (
        ["Odo", "Pim", "Bess", "Maud"],
        300,
    )
    company.undo()
    assert (company.party.characters, company.party.coin_count) == ((), None)
    company.redo()
    assert company.party == party


def test_importing_again_updates_the_sheet_and_keeps_what_play_has_changed(company):
    number = company.party.roster[-1].number
    company.submit("edit_member", number, hp="2", purse="100 gp")
    before = company.party.character(number)
    company.import_party(maud(level=3, hp={"value": 12, "max": 12}))
    company.import_party("Name,Save vs breath\nMaud,9")
    after = company.party.character(number)
    assert (after.level, after.hp, after.max_hp, after.hit_dice) == (3, 6, 12, 0)
    assert (after.purse, after.coin_count) == (10_000, before.coin_count)
    assert saves_of(after) == [11, 12, 14, 9, 15]
    company.import_party(maud(), keeping="")
    assert company.party.character(number).coin_count == 40


def test_an_import_outlasts_a_changed_die_of_the_day_before(company):
    company.step()
    company.import_party(maud(level=3), upload("Name,Class,ML\nNob,Linkboy,6"))
    before = company.party.roster
    die = select(company.get("journal"), "button.die")[0]
    other_face = 2 if die.text().strip() == "1" else 1
    company.agreeing(company.send(die.attributes["hx-get"], face=other_face))
    assert select(company.get("journal"), "button.die")[0].text().strip() == str(other_face)
    assert company.party.roster == before
    assert loaded(company.get("campaign_file").content).party == company.party


def test_the_preview_says_whom_a_load_would_slow(empty):
    preview = text(empty.post("import_party", text="Name,GP\nOdo,700\nPim,400"))
    assert re.findall("They carry[^.]*", preview) == [
        "They carry 700 of 1,600 coins, which slows them to 60"
    ]


def test_the_preview_says_who_would_come_dead(empty):
    assert "they are dead" in text(empty.post("import_party", text="Name,HP\nOdo,0/5"))


def test_exports_have_the_same_columns_in_both_games_and_leave_the_others_blank(company, fifth):
    fifth.import_party("Ash")
    (ash,), (odo, *_) = (rows(each.get("export_roster")) for each in (fifth, company))
    assert list(ash) == list(odo)
    columns = list(odo)
    added = columns[columns.index("Wages owed (gp)") + 1 :]
    assert [odo[each] for each in added] == ["4", "8", "9", "10", "13", "12", "120", "", "47"]
    assert {ash[each] for each in added} == {""}
    assert {odo[each] for each in ("Hit die", "Hit dice left", "Speed", "Exhaustion")} == {""}


def test_exports_import_again_the_same(gm, company):
    company.submit("add_member", name="Plain", kind="animal")
    company.submit("catalog", company.party.roster[0].number, item="Rations, standard (week)")
    files, other = [company.get(route).content for route in EXPORTS], old_school(gm)
    assert "left out" not in text(other.post("import_party", uploads=list(map(upload, files))))
    other.import_party(*map(upload, files))
    assert [other.get(route).content for route in EXPORTS] == files
    before = company.party
    company.import_party(*map(upload, files), keeping="")
    assert changes_between(before, company.party) == []


def test_so_do_those_of_the_sample(gm, empty):
    played = Table(gm, start_barrow(gm))
    files, before = [played.get(route).content for route in EXPORTS], played.party
    empty.import_party(*map(upload, files))
    assert [empty.get(route).text for route in EXPORTS] == [each.decode() for each in files]
    played.import_party(*map(upload, files))
    assert changes_between(before, played.party) == []
    days = rows(played.get("export_days"))
    assert {cell for day in days for name, cell in day.items() if "Exhaustion" in name} == {""}


def test_the_templates_import(empty):
    empty.import_party(*(upload(empty.get(f"{e}_template").content) for e in ("roster", "gear")))
    dwarf, hireling = empty.party.roster
    assert (dwarf.armor_class, hireling.level, hireling.wage) == (4, 0, 10)
    assert [each.total_weight for each in empty.party.held_by(dwarf.number)] == [7, 40]


def test_a_5e_sheet_brings_what_both_games_have(empty):
    source = sheets.actor(sheets.item("Rope"), attributes={"hp": {"value": 20}, "exhaustion": 3})
    preview = empty.post("import_party", uploads=[upload(json.dumps(source))])
    assert "Written for 5e, though this campaign plays old school: Wren." in text(preview)
    assert "you can change its preset in Settings" in text(preview)
    assert not OF_5E.search(text(preview))
    empty.post("import_party", **values(preview))
    (wren,) = empty.party.roster
    assert (wren.level, wren.dexterity, wren.hp, wren.speed, wren.exhaustion) == (3, 16, 20, 120, 0)
    assert (wren.skills, [each.name for each in empty.party.gear]) == ({}, ["Rope"])


def test_an_old_school_roster_in_5e_has_no_level_0(fifth):
    preview = fifth.post("import_party", text=ROSTER)
    assert "Level 0 is left out. A level is 1 to 30. For level 0, use the old-sc" in text(preview)
    assert not OF_OLD_SCHOOL.search(text(preview, ".arrival"))
    fifth.post("import_party", **values(preview))
    odo, pim, _ = fifth.party.roster
    assert (odo.speed, odo.armor_class, odo.strength, pim.level, pim.wage) == (30, None, 16, 1, 10)


def test_a_5e_roster_may_have_an_ac_or_a_level_0_and_stays_5e():
    reading = sheets.read_party("Name,Level,AC,Speed\nKip,0,9,40")
    assert (reading.warnings, reading.guesses) == (["Columns left out: AC."], {})
    assert reading.sheets[0].facts == {"speed": 40}
    assert "use the old-school preset" in reading.sheets[0].remarks[0]


def test_a_sheet_of_the_other_game_overwrites_nobody_unasked(company):
    preview = company.post("import_party", uploads=[upload(json.dumps(sheets.actor(name="Odo")))])
    assert values(preview)["to_0"] == ["nowhere"]


def test_a_preview_for_another_game_is_stale(empty, fifth):
    empty.post("import_party", **values(fifth.post("import_party", text="Name,Speed\nKip,30")))
    assert ("changed its game" in empty.notices(), empty.party.characters) == (True, ())


def test_inspect_gives_the_keys_that_apply(tmp_path):
    (file := tmp_path / "maud.json").write_bytes(maud().read())
    (ours,), (theirs,) = inspect(file)["characters"], inspect(file, FIFTH)["characters"]
    assert ours.keys() - theirs.keys() == {
        *("armor_class", "saves", "morale", "movement", "load", "loaded_movement")
    }
    assert {"survival", "con_save", "exhaustion"} <= theirs.keys() - ours.keys()
    assert (ours["load"], ours["coins"], ours["purse"], ours["rations"]) == (320, 40, 200, 7)


@pytest.mark.parametrize(
    ("table", "game"),
    [
        (ROSTER, "old school"),
        ("Name,Level\nPim,0", "old school"),
        ("Name,Level,AC,Spells\nKip,3,14,Sleep", "5e"),
        ("Name,Level,Survival\nKip,0,+2", "5e"),
    ],
)
def test_inspect_tells_the_game_from_the_table(tmp_path, table, game):
    (file := tmp_path / "party.csv").write_text(table)
    assert inspect(file)["characters"][0]["game"] == game


def test_the_campaign_file_holds_it_whole_and_only_as_forms_allow(company):
    company.step()
    file = company.get("campaign_file").content
    theirs = loaded(file)
    assert (theirs.party, theirs.game.ruleset) == (company.party, company.game.ruleset)
    assert theirs.story(1) == company.story(1)
    odo = ["party", "characters", 0]
    for path, value, cause in [
        ([*odo, "level"], -1, "the level of Odo"),
        ([*odo, "armor_class"], 99, "the armor class of Odo"),
        ([*odo, "morale"], 1, "the morale of Odo"),
        ([*odo, "saving_throws", "death"], 0, "a save of Odo"),
        ([*odo, "coin_count"], -1, "the number of Odo’s coins"),
        (["party", "gear", 0, "per_slot"], -1, "in a slot is out of range"),
        (["ruleset", "overrides", "movement_for_a_mile"], 0, "movement for a mile"),
        (["ruleset", "overrides", "light_load"], 70, "cannot be less than a light load"),
    ]:
        assert cause in errors(load(company, edited(path, value)(file)))["file"]
