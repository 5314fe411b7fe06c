"""Camp made by itself, and the rest of the day after it."""

import pytest

from rules.core.errors import Refused
from rules.core.units import HOUR
from rules.day.resolution import make_camp, resolve_day, travel_leg
from rules.state.events.camp import Worked
from rules.state.plan import Activity, Pursuit
from tests.rules.builders import ASH, BRYN, RULES, Loaded, events_of, plan, stocked

COOKING = plan().but(activities={ASH: Activity(Pursuit.COOK)})
FORAGING_TOO = COOKING.but(activities=COOKING.activities | {BRYN: Activity(Pursuit.FORAGE)})


def camped():
    return make_camp(stocked(), COOKING, RULES, Loaded()).party


def work_in(outcome):
    return [(each.who[0].number, each.pursuit) for each in events_of(outcome, Worked)]


def test_finishing_the_day_neither_marches_nor_repeats_what_is_done():
    day = resolve_day(camped(), COOKING, RULES, Loaded())
    assert (day.party.day, day.party.feet, work_in(day)) == (2, 0, [])


@pytest.mark.parametrize("step", [make_camp, resolve_day])
def test_only_a_new_order_is_carried_out(step):
    assert work_in(step(camped(), FORAGING_TOO, RULES, Loaded())) == [(BRYN, Pursuit.FORAGE)]


def test_one_member_can_do_one_thing_after_another():
    mending = COOKING.but(activities={ASH: Activity(Pursuit.MEND_GEAR, minutes=2 * HOUR)})
    assert make_camp(camped(), mending, RULES, Loaded()).party.today.busy == {ASH: 3 * HOUR}


@pytest.mark.parametrize("note", ["", "stew"])
def test_camping_again_with_nothing_new_is_refused(note):
    again = COOKING.but(activities={ASH: Activity(Pursuit.COOK, note=note)})
    with pytest.raises(Refused, match="its orders are done"):
        make_camp(camped(), again, RULES, Loaded())


def test_a_camp_that_was_stored_without_its_orders_does_not_repeat_them():
    day = resolve_day(camped().with_today(orders_done=None), FORAGING_TOO, RULES, Loaded())
    assert work_in(day) == [(BRYN, Pursuit.FORAGE)]


def test_the_party_can_still_choose_to_travel():
    assert travel_leg(camped(), COOKING, RULES, Loaded()).party.feet
