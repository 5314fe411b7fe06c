"""A platinum piece is worth what the campaign's game says, wherever it is typed."""

import pytest

from campaign.words.rule_results import result_words
from rules.core.dice import DiceSum
from rules.state.custom_rules import Change, ChangeStores, Stuff
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.systems.games import system_of
from tests.custom.writing import Editor, rules_of
from tests.factories import CampaignFactory
from tests.setting_file.settings import loading, setting_of
from tests.transfer.sheets import read_party

WORTH = {Preset.OF_2014: 1000, Preset.OLD_SCHOOL: 500}
SETTING = """\
hardtack setting: 1
conveyances:
  - {name: Punt, kind: paddled, price: 1 pp, crew: {hands: 1, daily wage: 1 pp}}
custom rules:
  - {name: Toll, when: at dawn, then: [lose coins: 1d6 pp]}
"""


@pytest.fixture(params=WORTH)
def preset(request):
    return request.param


@pytest.fixture
def campaign(gm, preset):
    return CampaignFactory(gm=gm, preset=preset, members=(), stocked=False)


def test_in_a_form(table, preset):
    table.submit("add_member", name="Pip", kind="hireling", purse="1 platinum", wage="1 pp")
    table.post("purse", 0, amount="+1 pp")
    (pip,) = table.party.characters
    assert {pip.purse, pip.wage, table.party.purse} == {WORTH[preset]}


def test_in_a_custom_rule(table, preset):
    Editor(table).choose(failure_0_result="gain").choose(
        failure_0_stuff="coins", failure_0_amount="1d6 pp"
    ).save()
    assert rules_of(table)[-1].on_failure[0].unit == WORTH[preset]


def test_in_a_setting_file(preset):
    ruleset = loading(SETTING, setting_of(PRESETS[preset])).setting.ruleset
    (punt,), (toll,) = ruleset.conveyances, ruleset.custom_rules[-1].on_failure
    assert {punt.price, punt.conveyance.crew.wage, toll.unit} == {WORTH[preset]}


def test_in_an_import(preset):
    game = system_of(PRESETS[preset])
    (pip,) = read_party("Name,Purse,Wage,Wages owed\nPip,1 pp,1 pp,1 pp", game).sheets
    (stores,) = read_party("Item,Quantity,Price\nHarp,1,1 pp", game).sheets
    figures = {*map(pip.facts.get, ("purse", "wage", "owed")), stores.gear[0].price}
    assert figures == {WORTH[preset]}


def test_a_rule_is_told_in_coins_that_every_game_agrees_on():
    toll = ChangeStores(Change.LOSE, Stuff.COINS, DiceSum(1, 6), 1000)
    assert "1d6 × 10 gp" in result_words(toll)
