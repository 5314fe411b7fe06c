import pytest

from campaign.parsing.text import Unreadable, read_text
from campaign.transfer.files.party.joining import joined, with_likely_owners
from rules.core.abilities import PERCEPTION, SURVIVAL, Ability, Skill, Training
from rules.party.namesakes import recognized
from rules.state.character import Size, Trait
from rules.state.gear import Armor, Stowage, Use
from tests.transfer.sheets import character_of, lines, read_party, sheet_of

CLEAN = "Name,Level,HP,Wis,Gear\nZoë,5,31/40,14 (+2),Rope\nKip,2,12,9,\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        f"The Gray Company,,,,\n,,,,\n{CLEAN}\n\n,,,,\n".encode(),
        f"```csv\n{CLEAN}```".encode(),
        "WISDOM,hit points,Character,lvl,gear\n14,31 / 40,Zoë,5th,Rope\n9,12,Kip,2.0,—".encode(),
        "# Us\n|Name|Level|HP|Wis|Gear|\n|-|-|\n|**Zoë**|5|31/40|14|Rope\n|Kip|2|12|9||".encode(),
        "\tZoë\tKip\nLevel\t5\t2\nHP\t31/40\t12\nWis\t14\t9\nGear\tRope\t".encode(),
    ],
)
def test_a_roster_as_people_save_it_reads_as_a_clean_one(saved):
    assert read_party(read_text(saved)).sheets == read_party(CLEAN).sheets


def test_a_rosters_cells():
    zoe = character_of(CLEAN.rpartition("Kip")[0])
    assert (zoe.name, zoe.level, zoe.hp, zoe.max_hp, zoe.wisdom) == ("Zoë", 5, 31, 40, 14)


def test_whole_bonuses_become_training():
    kip = character_of("Name,Level,Wis,Survival,Passive Perception\nKip,5,14,+5,19")
    assert kip.skills == {Skill.SURVIVAL: Training.PROFICIENT, Skill.PERCEPTION: Training.EXPERT}
    assert (kip.bonus(SURVIVAL), kip.bonus(PERCEPTION)) == (5, 9)


def test_a_class_and_a_people_give_guesses():
    kip = character_of("Name,Race,Class\nKip,Stout halfling,Fighter 3/Wizard 2")
    assert (kip.level, kip.hit_die, kip.size, kip.traits) == (5, 10, Size.SMALL, (Trait.LUCKY,))


def test_tables_under_a_characters_heading_are_theirs():
    kip = character_of(
        "| Character | HP |\n|-|-|\n| Kip | 9/12 |\n\n### Kip\n**Gnome | Bard**\n\n"
        "| CON | STR | DEX |\n|-|-|-|\n| 16 (+3) | 8 (-1) | 12 (+1) |\n\n"
        "- **Combat:** AC 12 | HP 9/12\n- **Proficient Saves:** CON, DEX\n"
    )
    assert (kip.max_hp, kip.constitution, kip.strength) == (12, 16, 8)
    assert kip.saves == (Ability.DEXTERITY, Ability.CONSTITUTION)


def test_gear_in_groups_of_columns():
    text = (
        "name;equip 1 name;equip 1 quantity;equip 1 weight each;equip 2 name;equip 2 quantity\n"
        "Kip;arrows;12;0,1;torches;3"
    )
    assert lines(text) == [("arrows", 12, 0.1), ("torches", 3, 1)]


def test_an_inventory_with_counts_in_its_names_weighs_whole_stacks():
    text = (
        "| Item | Weight\n|---|---\n| **On me** |\n| Day's Rations (5) | 10 lb\n|---|---\n"
        "| Hempen Rope (50 ft) | 10\n| 3 x Odd shell |\n| **Total** | 20"
    )
    assert lines(text) == [
        ("Day's Rations", 5, 2),
        ("Hempen Rope (50 ft)", 1, 10),
        ("Odd shell", 3, 0),
    ]
    assert [(each.food, each.use) for each in sheet_of(text).gear[:2]] == [
        (8, Use.NONE),
        (0, Use.ROPE),
    ]


@pytest.mark.parametrize(
    ("heading", "weight"), [("Weight", "2"), ("Weight", "20"), ("Total weight", "20")]
)
def test_the_catalog_tells_a_weight_of_one_from_that_of_all(heading, weight):
    assert lines(f"Name,Qty,{heading}\nRations,10,{weight}") == [("Rations", 10, 2)]


def test_holders_kits_and_armor():
    kip, stores = read_party(
        "Owner,Item,Weight (kg)\nKip,Plate,30\nKip,Leather armour,\nParty,Explorer's pack,"
    ).sheets
    worn = [(each.armor, each.stowage, each.weight) for each in kip.gear]
    assert worn == [(Armor.HEAVY, Stowage.WORN, 66), (Armor.LIGHT, Stowage.PACKED, 10)]
    assert (stores.is_person, sum(each.food_left for each in stores.gear)) == (False, 80)


@pytest.mark.parametrize("name", ["Potion of concentration", "Oil of slipperiness", "Silver plate"])
def test_part_of_a_word_or_a_name_means_nothing(name):
    assert recognized(name) == ()


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Name,Level,Dex\nZoë,high,14", "Row 2, Level: “high” cannot be read, so it is left out."),
        ("Name,HP,Dex\nKip,12-May,14", "Row 2, HP: “12-May”"),
        ("Name,Str,Dex\nKip,99,14", "A score is 1 to 30"),
        ("Name,HP,Dex\nKip,24/17,14", "24 hit points are over the maximum"),
        ("Name,Size,Darkvision,Status,Dex\nKip,wee,some,ill,14", "Row 2, Darkvision: “some”"),
        ("Name,Gear,Rations,Dex\nKip,Rope,lots,14", "so “Rations” is counted as 1"),
        ("Name;Item;Weight each;Dex\nKip;Anvil;1,250;14", "could mean 1250 or 1.25"),
        ("Name,Dex,Gear\nKip,14,50000 explorer’s packs", "“Torch” has a quantity outside 0 to"),
        ("Name,Dex\nKip,14\nHolder,Item,Holds each\nKip,Rations,1", "both be food and hold water"),
        ("Name,Dex\nKip,14,quick", "Row 2 has more cells than there are headings, so “quick”"),
    ],
)
def test_an_odd_cell_is_a_remark_and_the_rest_is_read(text, remark):
    read = read_party(text)
    assert remark in " ".join((*read.warnings, *read.sheets[0].remarks))
    assert character_of(text).dexterity == 14


def test_namesakes_are_numbered():
    read = read_party("Name,Level\nGuard,1\nGuard,2")
    assert [each.name for each in read.sheets] == ["Guard", "Guard 2"]
    assert read.warnings == ["Row 3 names “Guard” again, so they are “Guard 2”."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name\n" + "".join(f"Guard {n}\n" for n in range(99)), "over 40 members"),
        ("Kip,3\nZoë,5", "needs a row of headings"),
        ("Brom\t3\t28\nLia\t3\t20", "needs a row of headings"),
        ("Brom\tSam\nLia\tJo", "needs a row of headings"),
        ("Name Level HP\nBrom 3 28", "needs a row of headings"),
        ("# Kip\n- Level: 3\n- HP: 28", "needs a row of headings"),
        ("Name, Level", "needs a row of headings"),
        ("Holder,Item,Qty", "needs a row of headings"),
        ("a\n" * 500_000, "5,000 rows"),
        ("# Gear\n- Rope\n" + "# Lore\n- Once\n" * 200, "200 tables"),
        ("Item\n" + "Explorer's pack\n" * 400, "over 3,000 lines of gear"),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_no_party_is_refused_with_the_cause(text, message):
    with pytest.raises(Unreadable, match=message):
        read_party(text)


def test_what_is_left_out_is_named():
    assert read_party("Name,AC,,Level\nKip,14,x,2\n,12,y,3").warnings == [
        "A column with no heading is left out.",
        "Row 3 has no name, and is left out.",
        "Columns left out: AC.",
    ]


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("Name,Perception\nKip,13", "skills", {Skill.PERCEPTION: Training.PROFICIENT}),
        ("Name,Str,Dex,Con\nKip,3,1,-1", "strength", 16),
        ("\tKip\nStr\t16\nDex\t9\nCon\t9\nSaves\nStr\t+5", "saves", (Ability.STRENGTH,)),
        ("Name,PP,GP,SP\nKip,2,30,5", "purse", 5050),
        ("Name,Gold,Silver,Copper\nKip,10,5,3", "purse", 1053),
        ('Name,Class,Notes\nKip,Bard | Rogue,"a|b\nc|d"', "calling", "Bard | Rogue"),
        ("Name,Class,Notes\nMax,Wizard,Hero", "name", "Max"),
        ("\tLevel\tHP\nKip\t3\t28", "name", "Kip"),
        ("Kip (gnome bard, level 3)", "level", 3),
        ("Name,Race,Weight\nKip,Gnome,40", "size", Size.SMALL),
        ("Name  Level  HP\nKip Tealeaf  3   28", "max_hp", 28),
        ("Name,Character,Level\nSam,Kip,2", "name", "Kip"),
        ("Name,HP,Max\nKip,30,44", "max_hp", 44),
        ('Name,Speed\nKip,"7,5 m"', "speed", 25),
        ("Name,Level\nNPCs,\nKip,2\n~~Finn~~,3\nParty average,2", "name", "Kip"),
    ],
)
def test_columns_and_rows_that_are_not_what_they_seem(text, field, value):
    assert getattr(character_of(text), field) == value


@pytest.mark.parametrize(
    "gear",
    [
        "Item\tKip\tZoë\nRations\t14\t1",
        "Item\tQty\nKIP\nRations (1 week)\t2\nCarrying capacity\t150\nZOË\nRations\t1",
        "Holder,Item,Qty\nKip’s pack,Rations,10\nKip (belt),Rations,4\nZoë,Rations,1",
        "## Kip\n### Gear\n|Item|Qty|\n|-|-|\n|Rations|14|\n## Zoë\n|Item|\n|-|\n|Rations|",
        "Kip\nItem,Qty\nRations,13\nRope\n\nZoë\nItem,Qty\nRations,1",
        "Kip\t\t\tZoë\nItem\tQty\t\tItem\tQty\nRations\t13\t\tRations\t1\nRope\t1",
        "Holder,Item,Qty\nKip,Rations,12\n,Rope,1\n,Tent,1\nZoë,,\n,Rations,1",
        "## Kip\n- 13 rations\n### Weapons\n- Sling\n\n## Zoë\n- Rope",
        "Kip:\n13 rations\nRope, silk\n\nZoë:\nRope",
        "What we carry.\n\n**Kip**\n* Rations x13\n* Sling\n\n**Zoë**\n* Rope",
        "Kip:\n|Item|Qty|\n|-|-|\n|Rations|13|\n- Rope\n\n**Zoë**\n\n|Item|\n|-|\n|Rope|",
        "- Kip\n  - Rations x14\n- Zoë\n  - Rope",
        "Kip: sling, 13 rations\nZoë: rope",
        "|Name|HP|\n|-|-|\n|Kip Tealeaf|9|\n# Kip\n- Rations x14\n# Zoë\n- Rope\n# Plans\n- Rest",
    ],
)
def test_gear_finds_its_owner(gear):
    roster = read_party("Name,Level\nKip Tealeaf,1\nZoë,1")
    sheets = with_likely_owners(joined(roster.sheets + read_party(gear).sheets))
    assert [sum(line.quantity for line in each.gear) for each in sheets] == [14, 1]


def test_copied_cells_are_a_table_however_short_their_rows():
    read = read_party("Name\tLevel\tHP\tStr\nBrom\t3\t28\t16\nLia\t3\t20\t8")
    assert [(each.name, each.facts["level"]) for each in read.sheets] == [("Brom", 3), ("Lia", 3)]


def test_a_heading_may_have_fullwidth_brackets():
    assert lines("Item,Weight each （kg）\nAnvil,5") == [("Anvil", 1, 11)]


def test_things_may_be_under_the_name_of_their_section():
    read = read_party(
        "# Wren's things\n| **Worn** | Weight | Notes\n|---|---|---\n| Backpack | 5 |\n"
        "| *Lucky button* | |\n|---| |---\n| **Provisions** | |\n| Day's Rations (4) | 8 |\n"
    )
    gear = [(e.name, e.quantity, e.total_weight) for sheet in read.sheets for e in sheet.gear]
    assert gear == [("Backpack", 1, 5), ("Lucky button", 1, 0), ("Day's Rations", 4, 8)]


def test_loose_amounts_coins_and_bullets():
    wren = sheet_of(
        "# Wren\n\n| Item | Quantity |\n|---|---|\n| Rations | 6 days |\n| Torches | ~3 |\n"
        "| Tea | a week's worth |\n| 25 gp | |\n\n- **Bedroll**\n- **Dagger** x2 (one in a boot)"
    )
    assert [each.quantity for each in wren.gear] == [6, 3, 1, 1, 2]
    assert (wren.gear[-1].name, wren.coins) == ("Dagger (one in a boot)", 2500)
    assert "“a week's worth” cannot be read, so “Tea” is counted as 1" in wren.remarks[0]


@pytest.mark.parametrize(
    ("row", "copper"),
    [
        *((row, 2500) for row in ("Gold pieces;25", "GP;25 gp", "Gold (25);", "Coins;25 gp")),
        ("12 gp, 5 sp;1", 1250),
        ("1,200 silver;", 12_000),
        *((row, None) for row in ("Gold ring;2", "Ruby (50 gp);1", "Purse;1", "Silver;")),
    ],
)
def test_money_in_a_gear_list(row, copper):
    sheet = sheet_of(f"Item;Qty\n{row}")
    assert (sheet.coins, len(sheet.gear)) == (copper, int(copper is None))


def test_worn_armor_is_not_said_to_be_packed():
    assert "packed" not in str(sheet_of("Holder,Item,How carried\nKip,Plate,Worn").remarks)
