import pytest
from django.core.exceptions import ValidationError

from campaign.web.tags import TagsField


@pytest.mark.parametrize(
    "typed",
    [
        "warm clothing, fuel",
        " Warm  CLOTHING,fuel, ",
        "warm clothing; fuel; Fuel.",
        "“warm clothing”\r\n#fuel",
    ],
)
def test_tags_are_read_as_people_type_them(typed):
    assert TagsField().clean(typed) == ("warm clothing", "fuel")
    assert not TagsField().has_changed(("warm clothing", "fuel"), typed)


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        (",".join("abcdefghijklm"), "13 tags, and the most is 12"),
        ("x" * 31, "at most 30 characters"),
        ("a," * 5000, "the most is 500"),
        ("a\0b", "Null characters"),
    ],
)
def test_tags_past_a_limit_are_refused(typed, error):
    with pytest.raises(ValidationError, match=error):
        TagsField().clean(typed)


def test_commas_alone_are_no_tags():
    assert TagsField().clean(" , ") == ()
    with pytest.raises(ValidationError, match="needed"):
        TagsField(required=True).clean(" , ")


def test_known_tags_are_offered_alone_and_after_those_in_the_box():
    box = TagsField(known=["<b>", "fuel"]).widget.render("tags", "fuel", {"id": "box"})
    assert 'list="box-known"' in box
    assert '<option value="fuel, &lt;b&gt;"><option value="&lt;b&gt;"><option value="fuel">' in box
