import pytest

from tests.transfer.sheets import character_of, lines, read_party, sheet_of


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Max\nDex", ["Max", "Dex"]),
        ("Ash, Max, Count", ["Ash", "Max", "Count"]),
        ('Bob "Red" Smith\n"Lucky" Al', ['Bob "Red" Smith', '"Lucky" Al']),
        ("The party:\n1. Bob\n2) **Al**", ["Bob", "Al"]),
        ("Bob (ranger)\nAl, elf wizard\nJo (Sam’s)", ["Bob", "Al", "Jo (Sam’s)"]),
        ("Bob (ranger), Al (bard)", ["Bob", "Al"]),
        ("Bob, Al and Jo", ["Bob", "Al", "Jo"]),
        ("Bob: halfling rogue\nAl\tbard", ["Bob", "Al"]),
        ('"Bob ""Red"" Smith"\n"Al"\t"bard"', ['Bob "Red" Smith', "Al"]),
    ],
)
def test_a_list_of_names(typed, names):
    assert [each.name for each in read_party(typed).sheets] == names


def test_a_class_after_a_name_is_their_description():
    bob = character_of("Bob (ranger)")
    assert (bob.calling, bob.hit_die) == ("ranger", 10)


@pytest.mark.parametrize(
    ("above", "holder"), [("", ""), ("Gear\n", ""), ("# Kip\n## Inventory\n\n", "Kip")]
)
def test_a_bare_list_of_things_is_gear(above, holder):
    text = f"{above}- Bedroll\n- 3 torches\n- Rations: 5"
    assert lines(text) == [("Bedroll", 1, 7), ("torches", 3, 1), ("Rations", 5, 2)]
    assert sheet_of(text).name == holder


def test_a_list_that_is_longer_than_any_party_is_not_offered_as_one():
    assert [len(read_party("Rope\n" * n).guesses) for n in (40, 41)] == [1, 0]


def test_a_list_that_is_not_like_gear_is_left_out_unless_the_gm_says_otherwise():
    read = read_party("# Kip\nA halfling.\n## Gear\n- Button\n\nGold: 2 gp\n## Odds\n- Feather")
    assert [(e.name, e.gear[0].name, e.coins) for e in read.sheets] == [("Kip", "Button", 200)]
    assert str(read.guesses["guess_0"]).startswith("Odds: The list is taken to be of something")
    assert read.corrected({"guess_0": "yes"}).sheets[1].gear[0].name == "Feather"


@pytest.mark.parametrize(
    ("above", "holder"),
    [("Inventory", ""), ("Inventory\n=========", ""), ("Kip's Inventory", "Kip's Inventory")],
)
def test_a_first_line_such_as_inventory_is_a_heading(above, holder):
    sheet = sheet_of(f"{above}\nBedroll\n3 torches")
    assert (sheet.name, [each.name for each in sheet.gear]) == (holder, ["Bedroll", "torches"])


@pytest.mark.parametrize("title", ["Inventory", "Party gear", "Inventory (Kip)"])
def test_a_name_in_a_titled_list_may_have_a_comma(title):
    listed = lines(f"{title}\nRope, silk\n3 torches")
    assert [name for name, *_ in listed] == ["Rope, silk", "torches"]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Torchbearer x2", ["Torchbearer 1", "Torchbearer 2"]),
        ("Odo\n2 porters\n1 mule", ["Odo", "Porter 1", "Porter 2", "Mule"]),
        ("2× men-at-arms\nPonies (x1)", ["Man-at-arms 1", "Man-at-arms 2", "Pony"]),
        ("Name,HP\nSilas x2,3\nBandit (2),4", ["Silas 1", "Silas 2", "Bandit (2)"]),
        ("Hob, porter\nWat, torchbearer", ["Hob", "Wat"]),
        ("Hob, Porter", ["Hob", "Porter"]),
    ],
)
def test_followers_can_be_counted_or_described(typed, names):
    assert [each.name for each in read_party(typed).sheets] == names


def test_counted_things_are_still_gear():
    assert lines("Torch x2\n3 daggers") == [("Torch", 2, 1), ("daggers", 3, 1)]
