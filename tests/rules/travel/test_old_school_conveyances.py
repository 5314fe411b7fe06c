"""Old-school conveyances on a map."""

import pytest

from rules.core.units import MILE
from rules.day.forecast.journey import Journey, play
from rules.state.choices import Direction
from rules.state.plan import Leg, Plan
from rules.travel import routes
from rules.travel.leg import travel
from tests.rules.builders import Loaded, bare
from tests.rules.systems.old_school import COMPANY, RULES, laden, owning
from tests.rules.travel.fleets import at, banded, cached, row

PARTY = bare(*COMPANY)
RULESET = RULES.with_waters().but(custom_rules=(), tracks_supplies=False)
SOUTH = Leg(direction=Direction.SOUTH, known_way=True)


def test_riders_on_a_map_make_their_horses_miles():
    party = at(owning(PARTY, *["Riding horse"] * 3), 1)
    assert travel(party, SOUTH, RULESET, Loaded(), banded("")).party.feet == 48 * MILE


def test_a_cart_is_left_at_a_swamp_and_its_load_falls_on_the_mule():
    party = at(laden(owning(PARTY, "Mule", "Cart"), None, 300), 1)
    after = travel(party, SOUTH, RULESET, Loaded(), banded(".sssssss")).party
    assert (cached(after), after.feet / MILE) == ({"Cart": row(1)}, pytest.approx(13.5))


def test_a_forecast_sails_to_its_goal():
    atlas, party = banded(".~~~~~~."), at(owning(PARTY, "Sailing ship, small"), 1)
    outcome, leg = routes.propose(party, [row(7)], SOUTH, RULESET, atlas)
    run = play(Journey.planned(outcome.party, Plan(leg=leg), RULESET, atlas, None), Loaded())
    assert (run.arrived, run.days, run.feet) == (True, 1, 36 * MILE)
