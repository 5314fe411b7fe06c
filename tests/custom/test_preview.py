import pytest

from campaign.party.actions.gear import Acquire
from campaign.party.actions.members import ReviseSheet
from rules.party.catalog import RAIN_CATCHER
from tests.custom.writing import Editor, rules_of
from tests.factories import CampaignFactory, perform
from tests.rules.builders import BRYN
from tests.table import Table, text


def odds(editor):
    return text(editor.shown, ".rule-odds")


def test_the_gm_sees_whom_it_would_touch_today_and_who_is_spared(table):
    perform(table.campaign, ReviseSheet(BRYN, {"tags": ["net"]}))
    editor = Editor(table).add("who", "has").choose(who_has="net", roll_dc="12")
    spared = " Spared: Bryn, with net."
    assert odds(editor) == "Today: the chance to fail is 55% for Ash, 55% for Cora." + spared
    assert odds(editor.add("when", "terrains").choose(when_terrains="swamp")) == (
        "Not today: the party is in another terrain. "
        "When it fires: the chance to fail is 55% for Ash, 55% for Cora." + spared
    )


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"when_when": "date", "when_date": "30"}, "Not today: its day is day 30. When it fires:"),
        ({"when_when": "called"}, "Called now: the chance to fail is 45% for Ash"),
        ({"roll_roll": "none"}, "Today: it touches Ash, Bryn and Cora."),
        ({"who_whom": "party", "roll_roll": "chance"}, "it comes up is 17% for the party."),
        ({"who_whom": "one_at_random"}, "45% for whoever is picked."),
        (
            {"when_when": "hour", "roll_dc": "2", "failure_0_result": "pay_wages"},
            "to fail at least once in up to 8 rolls is 34% for Ash",
        ),
    ],
)
def test_each_kind_of_rule_has_its_odds(table, typed, said):
    assert said in odds(Editor(table).choose(**typed))


def test_a_rule_about_an_effect_that_nobody_has_touches_nobody_today(table):
    editor = Editor(table).add("who", "effects").choose(who_effects="Flux or Fever")
    assert odds(editor).startswith("Not today: nobody meets its conditions. When it fires:")


def test_a_rule_can_be_written_before_there_is_a_party(gm):
    editor = Editor(Table(gm, CampaignFactory(gm=gm, members=(), stocked=False)))
    assert "It cannot fire. The party has nobody in it." in editor.preview
    assert editor.save().status_code == 204


def test_an_amount_for_each_member_or_unit_is_added_up(table):
    perform(table.campaign, Acquire(RAIN_CATCHER, 2, (None,)))
    table.post("turn_on_ready_made", key="catching_rain")
    editor = Editor(table, rules_of(table)[1].number)
    assert odds(editor).endswith("Each time: the party gains 9½ gallons of water.")
