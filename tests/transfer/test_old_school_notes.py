"""An old-school party as it stands in a GM's notes."""

import re

import pytest

from campaign.transfer.files.inspection import inspect
from campaign.transfer.files.party.newcomers import guessed
from campaign.transfer.files.party.stat_lines import read_stat_lines
from rules.intake.sheets import newcomer
from rules.state.character import MemberKind
from rules.state.gear import Armor
from rules.systems.old_school.system import OLD_SCHOOL
from tests.factories import CampaignFactory
from tests.table import Table, text, upload
from tests.transfer.old_school import RULES, member_of, read, saves_of, sheet_of

PLAYERS = "| Name | Class | HP |\n|---|---|---|\n| Odo | Dwarf | 7 |\n\n"
FIGURES = "AC 4 [15], HD 2 (9hp), Att 1 × spear (1d6), MV 60' (20'), SV D12 W13 P14 B15 S16, ML 8"


def members_of(source):
    return [newcomer(each, RULES) for each in read(source).sheets]


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        ("Animal", MemberKind.ANIMAL),
        ("Mounts", MemberKind.ANIMAL),
        ("Retainers", MemberKind.HIRELING),
        ("Mercenary", MemberKind.HIRELING),
    ],
)
def test_a_second_table_is_headed_by_what_its_members_are(heading, kind):
    _, bess = members_of(
        f"{PLAYERS}## More\n| {heading} | HP | AC |\n|---|---|---|\n| Bess | 9 | 7 |"
    )
    assert (bess.name, bess.kind, bess.max_hp) == ("Bess", kind, 9)


def test_a_table_with_no_names_is_not_left_out_in_silence():
    reading = read(f"{PLAYERS}## Beasts\n| Beastie | HP | ML |\n|---|---|---|\n| Bess | 9 | 7 |")
    assert reading.warnings == ["The table at row 6 has no column headed Name, and is left out."]


@pytest.mark.parametrize(
    ("calling", "saves", "hp"),
    [
        ("Ranger 2", [12, 13, 14, 15, 16], 9),
        ("Hobbit 2", [8, 9, 10, 13, 12], 7),
        ("F2/T2", [12, 13, 14, 15, 16], 9),
        ("Cleric 12", [6, 7, 9, 11, 9], 35),
    ],
)
def test_what_a_class_usually_has(calling, saves, hp):
    odo = member_of(f"Name,Class\nOdo,{calling}")
    assert (saves_of(odo), odo.max_hp) == (saves, hp)


@pytest.mark.parametrize("typed", ["Fighter 3", "Fighter, level 3", "3rd level Fighter", "F3"])
def test_a_level_is_no_part_of_a_description(typed):
    odo = member_of(f"Name\tClass\nOdo\t{typed}")
    assert (odo.calling, odo.level) == ("Fighter", 3)


def test_a_level_alone_describes_nobody():
    assert sheet_of("Name,Class\nWat,0-level").facts == {"level": 0}


def test_an_unknown_class_is_told_to_lack_saves():
    sheet = sheet_of("Name,Class,Level\nOdo,Friar,3")
    assert guessed(sheet, OLD_SCHOOL) == [
        "With no class that Hardtack knows, they save as at level 0."
    ]


@pytest.mark.parametrize(("calling", "level"), [("Linkboy", 0), ("Fighter", 1)])
def test_a_hireling_with_no_class_has_no_level(calling, level):
    assert member_of(f"Name,Class,Wage\nNob,{calling},5 cp").level == level


@pytest.mark.parametrize("column", ["Armor\nOdo\tChain + shield", "Gear\nOdo\tmace, chain, shield"])
def test_chain_is_mail(column):
    gear = sheet_of(f"Name\t{column}").gear
    assert [each.weight for each in gear if each.armor is not Armor.NONE] == [40]


def test_a_list_of_names_says_what_each_is():
    members = members_of("Edrick (F3)\nTobor (torchbearer)\nDaisy (mule)\nAnn, Porter")
    assert [(each.name, each.kind) for each in members] == [
        ("Edrick", MemberKind.ADVENTURER),
        ("Tobor", MemberKind.HIRELING),
        ("Daisy", MemberKind.ANIMAL),
        ("Ann", MemberKind.ADVENTURER),
        ("Porter", MemberKind.HIRELING),
    ]
    assert [each.level for each in members[:2]] == [3, 0]


@pytest.mark.parametrize(
    "typed",
    [
        f"Edda: {FIGURES}",
        f"- **Edda** (fighter 2): {FIGURES}.",
        f"## Edda\n\n{FIGURES}, AL Neutral",
        "Edda, F2 (AC 4; MV 60'; hp 9; #AT 1; D 1d6; Save F2; ML 8)",
        "Edda — AC: 4 HD: 2 HP: 9 Move: 60 Save: F1 Morale: 8",
    ],
)
def test_a_stat_line(typed):
    edda = member_of(typed)
    assert (edda.name, edda.level, edda.max_hp, edda.armor_class) == ("Edda", 2, 9, 4)
    assert (edda.speed, edda.morale, saves_of(edda)) == (60, 8, [12, 13, 14, 15, 16])
    assert sheet_of(typed).remarks == ()


@pytest.mark.parametrize(
    "typed", [f"1-3 Bandits: {FIGURES}", f"Edda: {FIGURES}\nOdo", "Chain mail: AC 5", FIGURES]
)
def test_what_is_not_all_stat_lines_is_left_to_the_other_readers(typed):
    assert read_stat_lines(typed) == []


def test_a_table_with_stat_lines_in_its_notes_is_still_a_table():
    edda = member_of("Name,Level,Notes\nEdda,3,AC 4 HD 1 ML 8")
    assert (edda.level, edda.notes) == (3, "AC 4 HD 1 ML 8")


def test_stat_lines_are_inspected(tmp_path):
    (path := tmp_path / "hirelings.txt").write_text(f"Edda: {FIGURES}", encoding="utf-8")
    (edda,) = inspect(path)["characters"]
    assert (edda["kind"], edda["armor_class"]) == ("hireling", 4)


@pytest.mark.parametrize(
    ("row", "by_class", "usual"),
    [
        ("Odo,Fighter,3,", "hit points and saves", "armor class"),
        ("Odo,Fighter,3,12", "saves", "armor class"),
        ("Odo,Friar,3,", "", "hit points, armor class, saves"),
        ("Mule,,,", "", "level, hit points, armor class, saves"),
    ],
)
def test_the_preview_says_which_figures_come_from_the_class(gm, row, by_class, usual):
    table = Table(gm, CampaignFactory(gm=gm, old_school=True))
    preview = text(table.post("import_party", uploads=[upload(f"Name,Class,Level,HP\n{row}")]))
    assert f"set to the usual: {usual}, movement and ability scores." in preview
    assert re.findall(r"set by their class and level: (.*?)\.", preview) == (
        [by_class] if by_class else []
    )
