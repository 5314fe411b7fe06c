import pytest

from campaign.parsing.text import Unreadable
from campaign.weather.files.guesses import guessed_row
from campaign.weather.files.tables import read_climate

WEIGHTS = {"summer": {"Sunny": 4, "Showers": 2}, "winter": {"Showers": 1, "Snow": 5}}
LAYOUTS = {
    "markdown": """### Weather
Roll each morning.

|  |  |  |
|:-:|:-:|:-:|
| **d6** | **Summer** | **Winter** |
| **1** | Sunny | Showers |
| **2–4** | sunny | Snow |
| **5–6** | Showers | Snow |

#### What they mean

| Weather | Effect |
|---|---|
| Sunny | Nothing |
| Showers | Wet boots |
| Snow | Cold feet |
""",
    "csv": "Roll;SUMMER;WINTER\r\n1;Sunny;Showers\r\n2-4;Sunny;Snow\r\n5-6;Showers;Snow\r\n",
    "with remarks": "d6,Summer,Winter,Remarks\n1,Sunny.,Showers,ok\n"
    "2-4,Sunny,Snow.,\n5-6,Showers,Snow,",
    "pasted cells": "d6\tSummer\tWinter\n1\tSunny\tShowers\n2-4\tSunny\tSnow\n5+\tShowers\tSnow",
    "ranges for each": "Weather,Summer,Winter\nSunny,1-4,-\nShowers,5-6,1\nSnow,,2-6",
    "weights for each": "Weather,Summer,Winter\nSunny,4,0\nShowers,2,1\nSnow,0,5",
    "side by side": "d6,Summer,d6,Winter\n1-4,Sunny,1,Showers\n5-6,Showers,2-6,Snow",
    "a table for each": "# Summer weather\n1-4 Sunny\n5-6 Showers\n\n# Winter\n1 Showers\n2-6 Snow",
    "lists": "Summer:\nSunny x4\nShowers x2\n\nWinter:\nShowers\nSnow x5",
}


def weights(text):
    return {e.name: {row.name: row.weight for row in e.rows} for e in read_climate(text).seasons}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_chances(layout):
    assert weights(LAYOUTS[layout]) == WEIGHTS


def test_seasons_may_have_any_name():
    text = "d4 | Wet season | The Long Dark\n1-3 | Rain | Frost\n4 | Fog | Frost"
    assert weights(text) == {"wet": {"Rain": 3, "Fog": 1}, "the long dark": {"Frost": 4}}


def test_tables_under_titles_of_the_gms_own_are_seasons():
    text = "# Thaw\n1-3 Rain\n4 Fog\n\n# Deepfrost (d4)\n1-2 Snow\n3-4 Frost"
    assert weights(text) == {"thaw": {"Rain": 3, "Fog": 1}, "deepfrost": {"Snow": 2, "Frost": 2}}


def test_two_dice_keep_their_curve():
    assert weights("2d6,Weather\n2,Storm\n3-6,Rain\n7-12,Fair") == {
        "all year": {"Storm": 1, "Rain": 14, "Fair": 21}
    }


def test_other_columns_help_the_guess():
    (row, _) = read_climate("d2,Weather,Temperature,Wind\n1,Gray,Freezing,Calm\n2,Sun,Hot,").kinds
    assert (row.name, row.temperature, row.wind) == ("Gray", "freezing", "calm")


def test_a_gap_is_remarked_on():
    reading = read_climate("d6,Summer,Winter\n1-2,Sun,Snow\n5-6,Rain,Frost")
    assert "“summer” have gaps or overlaps" in reading.warnings[0]


@pytest.mark.parametrize(
    ("words", "parts"),
    [
        ("Nice", "clear mild light"),
        ("Inclement", "heavy_rain mild light"),
        ("Extreme", "storm mild strong"),
        ("Extreme heat", "clear scorching light"),
        ("Snowstorm", "blizzard freezing strong"),
        ("Heavy snow", "snow cold light"),
        ("Dust storm, hot", "sandstorm hot strong"),
        ("Rain (heavy), gusty", "heavy_rain mild strong"),
        ("Cold drizzle, light winds", "light_rain cold light"),
        ("Overcast, no rain and no wind", "clear mild calm"),
        ("Rough terrain", "clear mild light"),
        ("Fog, −20 °C", "fog freezing light"),
        ("Sun, 35 ℃", "clear hot light"),
        ("Clear, 95-105°F", "clear scorching light"),
    ],
)
def test_parts_are_guessed_from_words(words, parts):
    row = guessed_row(words)
    assert f"{row.sky} {row.temperature} {row.wind}" == parts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Summer | Winter\nSun | Snow", "No table was found"),
        ("d2," + ",".join(f"S{n}" for n in range(13)) + "\n1-2" + ",Sun" * 13, "12 seasons"),
        ("\n".join(f"{n} Rain {n}" for n in range(1, 102)), "100 rows"),
        ("9d100,Weather\n9-900,Rain", "10,000 ways"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_cause(text, message):
    with pytest.raises(Unreadable, match=message):
        read_climate(text)
