import pytest

from campaign.posts.markup import MARKUPS
from tests.factories import CampaignFactory
from tests.forums import posted
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import Table


@pytest.mark.parametrize("markup", MARKUPS)
def test_it_lists_each_members_standing_orders_as_plain_text(table, markup):
    orders = {"role": "tracker", "food": "half", "activity": "cook:", "note": "[b]*eels*[/b]"}
    table.seat(CORA).submit("play_orders", CORA, **orders)
    table.seat(ASH).submit("play_orders", ASH, water="none")
    table.post("presence", BRYN, presence="away")
    seen = posted(table, "post_status", markup=markup).text
    assert "tracker, half food, in camp: Cook ([b]*eels*[/b])" in seen
    assert "navigator, no water" in seen
    assert "forager" not in seen


def test_it_has_no_column_for_orders_that_go_without_saying(gm):
    table = Table(gm, CampaignFactory(gm=gm, old_school=True))
    assert "Orders" not in posted(table, "post_status").text
    table.seat(ASH).submit("play_orders", ASH, activity="cook:")
    assert "Orders" in posted(table, "post_status").text
