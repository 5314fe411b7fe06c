import pytest

from campaign.today.actions.plan import RevisePlan
from rules.core.abilities import Ability, CheckKind
from rules.state.custom_rules import Chance, RuleCheck
from rules.state.plan import Share
from tests.custom.writing import rules_of
from tests.factories import CampaignFactory, perform
from tests.games import OF_5E
from tests.rules.builders import ASH, BRYN, CORA
from tests.rules.systems.old_school import COMPANY
from tests.table import errors, select, text, values


@pytest.fixture
def campaign(gm):
    ash, bryn, cora = COMPANY
    return CampaignFactory(gm=gm, old_school=True, members=(ash, bryn.but(morale=7), cora))


@pytest.fixture
def bryn(table):
    table.share(own_dice=[BRYN])
    return table.seat(BRYN)


def odds(table, **typed):
    return text(table.post("check_odds", **values(table.get("call_check")) | typed))


def rolls(table):
    return text(table.get("journal"), ".rolls")


def test_the_dialog_has_no_word_of_5e(table):
    assert not OF_5E.search(text(table.get("call_check")))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({"who": [ASH]}, "Chance to succeed: Ash 35%"),
        ({"who": [ASH], "kind": "Strength check", "bonus": "+2"}, "Chance to succeed: Ash 60%"),
        ({"kind": "Morale check", "bonus": "−1"}, "Chance to succeed: Bryn 42%"),
        ({"kind": "2-in-6 chance", "group": "on"}, "Chance that it comes up: the group 33%"),
        (
            {"who": [ASH], "kind": "Morale check"},
            "None of these has morale. Enter it on a hireling’s sheet.",
        ),
    ],
)
def test_the_odds_come_before_the_roll(table, typed, expected):
    assert odds(table, **typed) == expected


def test_a_chance_cannot_be_made_impossible(table):
    assert "bonus" in errors(table.submit("call_check", kind="1-in-6 chance", bonus="-1"))


def test_a_chance_hurts_where_it_comes_up_and_undo_takes_back_a_death(table, bryn):
    table.submit("call_check", kind="2-in-6 chance", who=[BRYN], damage="8", occasion="A pit")
    assert "A pit. 2-in-6 chance on 1d6, needing 2 or less." in bryn.sees("#wanted")
    bryn.send(bryn.rolls()[0], faces="2")
    assert "A pit. 2-in-6 chance: It comes up for Bryn." in table.story(1)
    assert table.party.character(BRYN).dead
    table.undo()
    assert table.party.character(BRYN).hp == 8


def test_a_groups_chance_has_one_die_and_hurts_all_who_were_chosen(table):
    typed = {"kind": "5-in-6 chance", "bonus": "1", "group": "on", "damage": "3"}
    table.submit("call_check", who=[ASH, CORA], **typed)
    assert [each.hp for each in table.party.characters] == [5, 8, 5]
    assert rolls(table).count("rolls for the 5-in-6 chance") == 1


@pytest.mark.parametrize(
    ("typed", "name", "roll"),
    [
        ({"kind": "2-in-6 chance", "bonus": "1"}, "3-in-6 chance", Chance(3)),
        (
            {"kind": "Wisdom check", "bonus": "-2"},
            "Wisdom check at −2",
            RuleCheck(CheckKind(Ability.WISDOM), bonus=-2),
        ),
    ],
)
def test_a_check_is_kept_as_a_rule_once(table, typed, name, roll):
    typed = values(table.get("call_check")) | typed
    del typed["token"]
    table.post("keep_check", **typed)
    assert "a rule already" in text(table.post("keep_check", **typed))
    assert [(each.name, each.roll) for each in rules_of(table)[2:]] == [(name, roll)]


@pytest.mark.parametrize(
    ("kind", "asked", "total", "told"),
    [
        ("Dexterity check", "on 1d20, needing 8 or less", 9, "needing 10 − 2"),
        (
            "Save against wands",
            "on 1d20 − 2, needing 15 or more",
            14,
            "16† − 2",
        ),
        ("Morale check", "on 2d6, needing 5 or less", 6, "= 6, needing 7 − 2"),
    ],
)
def test_a_player_types_a_total_that_just_fails(table, bryn, kind, asked, total, told):
    table.submit("call_check", kind=kind, who=[BRYN], bonus="-2")
    assert f"{kind} {asked}." in bryn.sees("#wanted")
    bryn.send(bryn.rolls()[0], total=total)
    assert told in rolls(table)
    assert f"{kind}: Bryn fails." in table.story(1)


def test_hidden_figures_stay_out_of_the_request_and_the_story(table, bryn):
    table.share(hides_dcs="on")
    table.submit("call_check", kind="4-in-6 chance", who=[BRYN])
    assert "Chance on 1d6." in bryn.sees("#wanted")
    bryn.send(bryn.rolls()[0], faces="5")
    assert "did not come up" in bryn.sees()
    assert "in-6" not in bryn.sees()
    assert "needing" not in bryn.sees()


def test_a_player_rolls_their_own_healing(table, bryn):
    table.submit("hit_points", BRYN, amount="-5")
    table.revise(kind="camp")
    table.step()
    assert "Healing from a day of rest: 1d3." in bryn.sees("#wanted")
    assert errors(bryn.send(bryn.rolls()[0], faces="4")) == {"faces": "A d3 shows 1 to 3."}
    bryn.send(bryn.rolls()[0], total="3")
    assert table.party.character(BRYN).hp == 6


def test_changing_a_die_of_thirst_brings_back_the_one_whom_it_killed(table):
    table.submit("hit_points", ASH, amount="2")
    perform(table.campaign, RevisePlan(in_the_desert_with_no_water))
    assert text(table.get("dashboard"), "#peril") == "Tonight could kill Ash."
    table.step()
    for face, hit_points in ((4, 0), (1, 1)):
        (die,) = select(table.get("journal"), f"button.die[hx-get*='amount%2F{ASH}%2F']")
        table.agreeing(table.send(die.attributes["hx-get"], face=face))
        assert table.party.character(ASH).hp == hit_points
        assert ("Ash died from Thirst." in text(table.get("journal"))) == (not hit_points)


def in_the_desert_with_no_water(plan):
    evening = plan.evening.but(water={ASH: Share.NONE})
    return plan.but(leg=plan.leg.but(terrain="desert"), evening=evening)
