"""What the journal and the players' pages keep to, whatever rules a GM writes."""

import pytest
from hypothesis import given

from campaign.campaigns.actions.campaigns import set_rules
from campaign.today.actions.steps import ResolveDay
from rules.core.errors import Refused
from tests.factories import CampaignFactory, perform, prepare
from tests.history.model import state, stories
from tests.rules.builders import ASH
from tests.rules.custom.builders import walking
from tests.rules.custom.strategies import SECRET, rule_books
from tests.table import Table


@pytest.mark.django_db
@given(rule_books(4))
def test_undo_and_redo_are_exact_and_players_see_no_secret(book):
    campaign = CampaignFactory()
    table = Table(campaign.founder, campaign)
    prepare(campaign, set_rules, custom_rules=book)
    states = [state(table)]
    for _ in range(2):
        try:
            perform(campaign, ResolveDay(walking(hours=2)))
        except Refused:
            break
        states.append(state(table))
    assert states[1:]
    story, player = stories(table), table.seat(ASH)
    for route in ("play", "play_rules", "play_journal"):
        page = player.get(route)
        assert (page.status_code, SECRET in page.text) == (200, False)
    for earlier in reversed(states[:-1]):
        table.undo()
        assert state(table) == earlier
    for later in states[1:]:
        table.redo()
        assert state(table) == later
    assert stories(table) == story
