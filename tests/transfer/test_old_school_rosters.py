"""Old-school spreadsheets, as GMs keep them."""

import pytest

from rules.intake.sheets import newcomer
from rules.state.character import MemberKind, Trait
from rules.state.gear import Armor
from tests.transfer.old_school import ROSTER, RULES, member_of, read, saves_of, sheet_of

FIGHTERS = [12, 13, 14, 15, 16]


def with_cell(heading, cell, **answers):
    return member_of(f"Name\t{heading}\nOdo\t{cell}", **answers)


def test_a_whole_roster():
    reading = read(ROSTER)
    odo, pim, bess = (newcomer(each, RULES) for each in reading.sheets)
    assert (odo.level, odo.hp, odo.max_hp, odo.armor_class, odo.speed) == (2, 9, 12, 4, 120)
    assert (saves_of(odo), odo.traits, odo.hit_dice) == ([8, 9, 10, 13, 12], (Trait.DARKVISION,), 0)
    assert (odo.purse, odo.coin_count, odo.kind) == (4150, 47, MemberKind.ADVENTURER)
    assert (pim.kind, pim.level, pim.morale, pim.wage) == (MemberKind.HIRELING, 0, 6, 10)
    assert (bess.kind, bess.speed, bess.conveyance.cargo) == (MemberKind.ANIMAL, 120, 200)
    assert (reading.warnings, reading.guesses) == ([], {})


@pytest.mark.parametrize(
    ("heading", "cell", "figure"),
    [
        *(("AC", each, 5) for each in ("5", "5 [14]", "5/14", "5(14)", "AC 5", "5.0", "5 (chain)")),
        ("Armour Class", "−1 [20]", -1),
        ("AC", "(1)", -1),
        ("AC", "1.4E+01", 14),
        ("AC [AAC]", "0 [19]", 0),
        ("AAC", "14", 14),
        ("Ascending AC", "[14]", 14),
        ("AAC\tAC", "14\t5", 5),
    ],
)
def test_armor_class_counts_the_way_that_the_table_has_it(heading, cell, figure):
    assert with_cell(heading, cell).armor_class == figure


@pytest.mark.parametrize(
    "headings",
    [
        "D|W|P|B|S",
        "Sv D|Sv W|Sv P|Sv B|Sv S",
        "Death|Wands|Paralysis|Breath|Spells",
        "Death/Poison|Wand|Paralysis/Petrify|Breath Attacks|Spells/Rods/Staves",
        "Death Ray or Poison|Magic Wands|Turn to Stone|Dragon Breath|Rods, Staves or Spells",
        "Doom|Ray|Hold|Blast|Spell",
        "Save vs. Poison|Save vs. Wands|Save vs. Paralyze|Save vs. Breath|Save vs. Spells",
        "Saving throws||||\n|D|W|P|B|S",
    ],
)
def test_saves_in_five_columns(headings):
    assert saves_of(with_cell(headings.replace("|", "\t"), "12\t13\t14\t15\t16+")) == FIGHTERS


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Saves", "D12 W13 P14 B15 S16"),
        ("SV", "D12 W13 P14 B15 S16 (F1)"),
        ("Saving throws", "Spells 16, breath 15, death: 12, wands 13, paralysis 14"),
        ("D/W/P/B/S", "12/13/14/15/16"),
        ("Saves", "12 13 14 15 16"),
        ("Save as", "F2"),
        ("Save as", "Fighter 3"),
        ("Class", "Fighter"),
    ],
)
def test_saves_in_one_cell(heading, cell):
    assert saves_of(with_cell(heading, cell)) == FIGHTERS


def test_letters_are_scores_or_saves_by_their_company_and_known_spells_are_neither():
    table = "Name,S,I,W,D,C,Ch,D,W,P,B,S,HP,Spells\nOdo,3,4,5,6,7,8,12,13,14,15,16,4,Sleep"
    odo = member_of(table)
    assert (odo.strength, odo.wisdom, odo.dexterity, saves_of(odo)) == (3, 5, 6, FIGHTERS)
    assert read(table).warnings == ["Columns left out: Spells."]


def test_a_roster_with_a_column_for_each_member():
    rows = "Name,Odo\nLevel,1\nDeath,12\nWands,13\nParalysis,14\nBreath,15\nSpells,16"
    assert saves_of(member_of(rows)) == FIGHTERS


@pytest.mark.parametrize(
    "cell",
    [
        *("90", "90'", "90' (30')", "90’ (30’)", "90′(30′)", "90/30", "30' (90')", "90 ft"),
        *('9"', "30'/round", "90'/turn", "18 miles", "90' (30') / 180' (60') flying"),
    ],
)
def test_movement_is_feet_in_a_turn(cell):
    assert with_cell("MV", cell).speed == 90


def test_small_movements_are_taken_to_be_by_the_round_unless_the_gm_says_otherwise():
    assert with_cell("Move", "40'").speed == 120
    assert with_cell("Move", "40'", guess_0="no").speed == 40
    assert with_cell("Move", "60'").speed == 60


@pytest.mark.parametrize(
    ("heading", "cell", "calling", "level"),
    [
        ("Level", "0", "", 0),
        ("Level", "0-level", "", 0),
        ("Lvl", "NM", "Normal human", 0),
        ("Level", "F1", "Fighter", 1),
        ("Level", "3rd", "", 3),
        ("Class", "MU 4", "Magic-user", 4),
        ("Class", "Normal man", "Normal man", 0),
        ("Class/Level", "Fighter 2/Thief 3", "Fighter 2/Thief 3", 3),
        ("Class\tLevel", "Porter\tNH", "Porter", 0),
        ("HD", "2+1", "", 2),
        ("HD", "½", "", 0),
    ],
)
def test_class_and_level(heading, cell, calling, level):
    odo = with_cell(heading, cell)
    assert (odo.calling, odo.level) == (calling, level)


@pytest.mark.parametrize(
    ("heading", "cell", "copper"),
    [
        ("Wage", "1 sp/day", 10),
        ("Wage", "1sp per day", 10),
        ("Wage", "5 gp/month", 17),
        ("Pay", "7 gp a week", 100),
        ("Wage", "3 gp monthly", 10),
        ("Wage", "1 gp 5 sp/day + half share", 150),
        ("Wage (sp/day)", "2", 20),
        ("Wage (sp)", "1.5E+00", 15),
        ("Monthly wage", "6", 20),
        ("Wage", "1 cp/month", 1),
    ],
)
def test_a_wage_is_kept_by_the_day(heading, cell, copper):
    hired = with_cell(heading, cell)
    assert (hired.wage, hired.kind) == (copper, MemberKind.HIRELING)


@pytest.mark.parametrize(
    ("heading", "cell", "advice"),
    [
        ("AC", "chain", "Enter an armor class"),
        ("AC", "99", "An armor class is −20 to 40"),
        ("Saves", "D12 W13 P14", "Enter five saves"),
        ("Save vs death", "21", "A save is 1 to 20"),
        ("Move", "fast", "Enter movement"),
        ("ML", "13", "Morale is 2 to 12"),
        ("Level", "-1", "A level is 0 to 30"),
        ("Level", "#DIV/0!", "Enter a level"),
        ("Wage", "half share", "Shares are not kept"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named_and_the_rest_is_kept(heading, cell, advice):
    sheet = sheet_of(f"Name,HP,{heading}\nOdo,5,{cell}")
    (remark,) = sheet.remarks
    assert remark.startswith(f"Row 2, {heading}: “{cell}” cannot be read")
    assert (advice in remark, sheet.facts) == (True, {"max_hp": 5})


def test_modifiers_are_those_of_old_school():
    odo = member_of("Name,Str,Dex,Con,Wis\nOdo,+2,-1,0,3E+00")
    assert (odo.strength, odo.dexterity, odo.constitution, odo.wisdom) == (16, 8, 10, 3)


def test_gear_has_the_weights_of_its_own_catalog_and_rations_are_counted_in_days():
    gear = sheet_of("Plate\nShortsword\nIron rations (1 week)\n2 Rations, iron (week)").gear
    assert [(each.total_weight, each.food_left // 8) for each in gear] == [
        *((50, 0), (3, 0), (7, 7), (14, 14))
    ]
    assert gear[0].armor is Armor.HEAVY


@pytest.mark.parametrize(
    ("heading", "sword", "idol"),
    [
        ("Weight", "60", "1200"),
        ("Weight (cn)", "60", "1,200"),
        ("Weight in coins", "60", "1200"),
        ("Enc", "60 cn", "1,200 coins"),
        ("Weight", "6", "120"),
        ("Weight (lb)", "6", "120"),
    ],
)
def test_weights_are_in_coins_unless_they_are_plainly_pounds(heading, sword, idol):
    gear = sheet_of(f"Item\t{heading}\nSword\t{sword}\nIdol\t{idol}").gear
    assert [each.weight for each in gear] == [6, 120]


def test_a_list_has_slots_treasure_and_coins_by_kind():
    sheet = sheet_of("Item,Qty,Slots,Treasure\nTorch,6,2,\nIdol,1,3,yes\nPP,4\n300 sp")
    assert [(e.per_slot, e.treasure) for e in sheet.gear] == [(3, False), (1 / 3, True)]
    assert (sheet.coins, sheet.coin_count) == (5000, 304)
