import pytest

from campaign.words.teams import roll_call


@pytest.mark.parametrize(
    ("names", "said"),
    [
        ("Ash,Dog 1,Dog 2,Dog 3,Bryn", "Ash, Dogs 1 to 3 and Bryn"),
        ("Mule 1,Mule 2", "Mule 1 and Mule 2"),
        ("Dog 1,Dog 3,Dog 4,Dog 5,Mule 6", "Dog 1, Dogs 3 to 5 and Mule 6"),
        ("Ox 9,Ox 10,Ox 11", "Ox 9 to 11"),
    ],
)
def test_three_or_more_that_are_numbered_in_a_row_are_named_together(names, said):
    assert roll_call(names.split(",")) == said
