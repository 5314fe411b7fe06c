import pytest

from rules.state.weather import Sky, Weather
from rules.systems.fifth.roles import best_survivalist
from rules.systems.fifth.surprise import leg_sentry
from tests.rules.builders import RULES, bare, leg
from tests.rules.factories import MemberFactory


@pytest.mark.parametrize(
    ("sky", "passive"),
    [(Sky.CLEAR, 13), (Sky.LIGHT_RAIN, 13), (Sky.HEAVY_RAIN, 8), (Sky.FOG, 8), (Sky.STORM, 8)],
)
def test_a_sentry_sees_less_in_thick_weather(sky, passive):
    assert leg_sentry(bare().with_today(weather=Weather(sky)), leg(), RULES).passive == passive


def test_of_equally_skilled_members_the_least_exhausted_leads():
    tired, fresh, also_fresh = MemberFactory(exhaustion=1), MemberFactory(), MemberFactory()
    assert best_survivalist([tired, fresh, also_fresh]) == fresh
