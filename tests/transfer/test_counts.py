import pytest

from tests.transfer.sheets import lines, sheet_of


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("1 longsword", ("longsword", 1, 3)),
        ("3 potions of healing", ("potions of healing", 3, 0.5)),
        ("Torches, 5", ("Torches", 5, 1)),
        ("Torch - 5", ("Torch", 5, 1)),
        ("Oil: 3 flasks", ("Oil", 3, 1)),
        ("Rations: 5 days", ("Rations", 5, 2)),
        ("2 weeks of rations", ("rations", 14, 2)),
        ("3 days’ food", ("food", 3, 2)),
        ("Rations (5) x2", ("Rations", 10, 2)),
        ("Rations (10 days) x2", ("Rations", 20, 2)),
        ("2 x Rations (5)", ("Rations", 10, 2)),
        ("3 Torches (5)", ("Torches", 15, 1)),
        ("Rations, iron (7 days)", ("Rations, iron", 7, 2)),
        ("Rations (10 days), 20 lb", ("Rations, 20 lb", 10, 2)),
        ("Rations (10 days' worth)", ("Rations", 10, 2)),
        ("Rations (5 days, dried)", ("Rations (dried)", 5, 2)),
        ("Rations (dried, 5 days)", ("Rations (dried)", 5, 2)),
        ("Rations [10 days]", ("Rations", 10, 2)),
        ("Rations x 10 days", ("Rations", 10, 2)),
        ("A week of rations", ("rations", 7, 2)),
        ("Torches (bundle of 5)", ("Torches", 5, 1)),
        ("Torches (5) - 5 lb", ("Torches - 5 lb", 5, 1)),
        ("Potion of sleep (3 days)", ("Potion of sleep (3 days)", 1, 0)),
        ("Rations (1 week old)", ("Rations (1 week old)", 1, 2)),
        ("Rations, 2 days old", ("Rations, 2 days old", 1, 2)),
        ("2 days old rations", ("2 days old rations", 1, 2)),
        ("6 rations (2 days left)", ("rations (2 days left)", 6, 2)),
        ("Rations (1,000 days)", ("Rations (1,000 days)", 1, 2)),
        ("1 x Pitons (10)", ("Pitons", 10, 0.25)),
        ("Map 2", ("Map 2", 1, 0)),
        ("10 foot pole", ("10 foot pole", 1, 7)),
        ("2 handed sword", ("2 handed sword", 1, 0)),
        ("Anvil (50 lb)", ("Anvil (50 lb)", 1, 50)),
    ],
)
def test_a_figure_in_a_things_name(typed, line):
    assert lines(f"# Gear\n- {typed}") == [line]


def test_a_bundle_of_rations_or_torches_is_counted_out():
    sheet = sheet_of("Item,Qty,Weight\nRations (5),1,10\nTorches (5),2,10\nNails (20),2,1")
    assert [(e.name, e.quantity) for e in sheet.gear] == [
        ("Rations", 5),
        ("Torches", 10),
        ("Nails (20)", 2),
    ]
    assert [each.weight for each in sheet.gear[:2]] == [2, 1]
    assert "2 of “Torches (5)” are counted as 10" in " ".join(sheet.remarks)


def test_days_of_rations_may_be_said_in_both_name_and_quantity():
    assert lines("Item,Qty\nRations (10 days),10 days") == [("Rations", 10, 2)]


@pytest.mark.parametrize(
    ("typed", "quantity", "is_remarked"),
    [
        ("2 x Arrows (20)", 2, True),
        ("Rations (spoil in 3 days)", 1, True),
        ("Torches (6, unlit)", 1, True),
        ("Rations (5-day)", 1, True),
        ("Rations (10 days), 20 lb", 10, False),
        ("Leather armor (AC 11)", 1, False),
        ("Arrows (20)", 20, False),
        ("Rope (50 ft)", 1, False),
        ("Longsword +1", 1, False),
    ],
)
def test_a_figure_that_may_be_a_count_is_not_passed_over_in_silence(typed, quantity, is_remarked):
    sheet = sheet_of(f"# Gear\n- {typed}")
    assert sheet.gear[0].quantity == quantity
    assert ("The figure in its name is not used" in str(sheet.remarks)) is is_remarked
