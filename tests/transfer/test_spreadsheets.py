import pytest

from campaign.parsing.text import Unreadable, read_text
from campaign.transfer.files.party.reading import joined, read_party
from campaign.transfer.files.party.things import recognized
from rules.core.abilities import PERCEPTION, SURVIVAL, Ability, Skill, Training
from rules.state.character import Size, Trait
from rules.state.gear import Armor, Stowage, Use
from tests.transfer.sheets import character_of, sheet_of

CLEAN = "Name,Level,HP,Wis,Gear\nZoë,5,31/40,14 (+2),Rope\nKip,2,12,9,\n"


def lines(text):
    return [(each.name, each.quantity, each.weight) for each in sheet_of(text).gear]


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
    ("text", "message"),
    [
        ("Name,Level\nKip,2\nZoë,high", "Row 3, Level: “high” cannot be read"),
        ("Name,HP\nKip,12-May", "Row 2, HP: “12-May”"),
        ("Name,Str\nKip,99", "Row 2, Str: .* A score is 1 to 30"),
        ("Item;Qty;Weight each\nAnvil;1;1,250", "Row 2, Weight each: .* could mean 1250 or 1.25"),
        ("Item,Qty,Weight\nDart,4,0,25", "Row 2 has more cells"),
        ("Name,Level\nKip,1\nkip,2", "Rows 2 and 3 both name"),
        ("Name\n" + "".join(f"Guard {n}\n" for n in range(99)), "over 40 members"),
        ("Kip,3\nZoë,5", "needs a row of headings"),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_unclear_is_refused_with_its_row_and_cause(text, message):
    with pytest.raises(Unreadable, match=message):
        read_party(text)


def test_what_is_left_out_is_named():
    assert read_party("Name,AC,Level\nKip,14,2\n,12,3").warnings == [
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
    ],
)
def test_gear_finds_its_owner(gear):
    read = joined(map(read_party, ["Name,Level\nKip Tealeaf,1\nZoë,1", gear]))
    assert [sum(line.quantity for line in each.gear) for each in read.sheets] == [14, 1]
