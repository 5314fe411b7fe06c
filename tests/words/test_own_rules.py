import pytest

from campaign import words
from campaign.words.paragraph.days import is_quiet
from campaign.words.paragraph.happenings import Happenings
from rules.state.conveyances import ConveyanceKind
from rules.state.custom_rules import Change, RuleName, Stuff, When
from rules.state.events import custom
from rules.state.events.party import Died, ExhaustionCause, ExhaustionChanged
from rules.state.events.travel import Means
from rules.state.events.world import Reached
from rules.state.hexes import Hex
from tests.words.test_paragraph import ALL, ASH, BRYN, END, LEG, meal, told

DAMP, COLD = RuleName(1, "Damp", False), RuleName(2, "Extreme cold", False)
SPOILED = custom.StoresChanged(Change.SPOIL, Stuff.FOOD, 56, by=DAMP)
CHILLED = ExhaustionChanged(ASH, 5, 6, ExhaustionCause.RULE, by=COLD)
UNPAID = custom.WagesPaid((custom.Wage("Dov", 100, 300), custom.Wage("Gull", 0, 500, is_crew=True)))


@pytest.mark.parametrize(
    ("events", "opening"),
    [
        ([SPOILED], "The party lost 7 lb of food to Damp."),
        ([SPOILED.but(by=None)], "The party lost 7 lb of food."),
        ([CHILLED, Died(ASH)], "Ash died of exhaustion from Extreme cold."),
        ([UNPAID], "The party still owed 8 gp to Dov and the crew of Gull."),
        (
            [custom.EffectCaught(DAMP, ASH, "Flux", 6), custom.EffectCaught(DAMP, BRYN, "Flux", 3)],
            "Ash and Bryn caught Flux, to begin between days 3 and 6.",
        ),
    ],
)
def test_what_a_rule_cost_leads_the_paragraph(events, opening):
    assert told(LEG, *events, meal(), END).startswith(opening)


def test_upkeep_stays_in_the_ledger_and_leaves_the_day_quiet():
    asked = custom.RuleAsked(COLD, When.NIGHT, 8, tuple(ALL), tuple(ALL))
    burned = custom.StoresChanged(Change.LOSE, Stuff.GEAR, 1, "Firewood", by=COLD)
    events = [LEG, *[custom.GearUsedUp("Salve", 2)] * 3, meal(), asked, burned, END]
    assert (told(*events), is_quiet(Happenings(events))) == (told(LEG, meal(), END), True)
    ledger = [line.text for line in words.tell(events)]
    assert "Used up: Salve, 6 units." in ledger
    assert "The party loses 1 unit of Firewood to Extreme cold." in ledger


def test_a_lost_ship_is_no_upkeep_and_nobody_sleeps_aboard_it():
    reef = RuleName(3, "Reef", False)
    sailed = LEG.but(means=(Means(ConveyanceKind.SAILED, ("Gull",)),))
    asked = custom.RuleAsked(reef, When.HOUR, 1, tuple(ALL), tuple(ALL))
    sunk = custom.StoresChanged(Change.LOSE, Stuff.GEAR, 1, "Gull", by=reef)
    story = told(sailed, asked, sunk, Reached(Hex(1, 1), "", None), meal(), END)
    assert story.startswith("The party lost 1 unit of Gull to Reef.")
    assert story.endswith("and spent the night in hex 0101.")
