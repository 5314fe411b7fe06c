import pytest

from campaign.words.weather import weather
from rules.state.weather import Sky, Temperature, Weather, Wind


@pytest.mark.parametrize(
    ("name", "parts", "said"),
    [
        ("Still", {"wind": Wind.CALM}, "still"),
        ("Still raining", {"sky": Sky.HEAVY_RAIN}, "still raining, heavy rain"),
        ("Downpour", {"sky": Sky.HEAVY_RAIN}, "downpour"),
        ("Drizzle", {"sky": Sky.LIGHT_RAIN, "temperature": Temperature.COLD}, "drizzle, cold"),
        ("Showers", {"sky": Sky.HEAVY_RAIN}, "showers, heavy rain"),
        ("Mist", {"sky": Sky.FOG, "wind": Wind.CALM}, "mist, no wind"),
        ("Mistral", {"sky": Sky.FOG}, "mistral, fog"),
    ],
)
def test_a_row_adds_only_what_its_name_does_not_say(name, parts, said):
    assert weather(Weather.of(**parts).but(name=name)) == said
