"""The sample expedition's island, and what lives on it."""

from campaign.campaigns.actions.sample_making import hexes, painted, table
from rules.state.hexes import Hex
from rules.world.atlas import Atlas, Location, LocationSymbol, Prominence, Stopping
from rules.world.mapmaking import LineKind, draw
from rules.world.tables import ANYWHERE, TimeOfDay

_ROWS = """
~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~cc~~~~cccc~~~~~~~~~
~~~ccffccccjjjjcc~~ccc~~
~~cfffffhhjjJJjjjccdddc~
~~cffffhhhjJJJJjjhhdddc~
~cfffffhhhjJJJJJhMMhddc~
~cffffhhhhjjJJJhMMMMhc~~
~cfffghhhjjjoojhMMMhhc~~
~cfffgghgjjjoojjhMhhc~~~
~cfgggggggsjjjjjhhggc~~~
~ccggggggsssjjjjgggcc~~~
~cccgggcssssscjjggc~~~c~
~c~~ccc~~ss~~~cccc~~~cc~
~~~~~~~~~~~~~~~~~~~~~~~~
"""


def _place(
    number: str, name: str, sign: LocationSymbol, note: str, secret: str = "", *, seen: Prominence
) -> Location:
    return Location(0, hexes(number)[0], name, sign, seen, note, secret)


LANDING = Hex(2, 12)
_PLAIN, _LANDMARK, _HIDDEN = Prominence
_LOCATIONS = (
    _place(
        "0507",
        "The leaning watchtower",
        LocationSymbol.TOWER,
        "Its stair still holds.",
        "It leans toward the volcano, a little more each year.",
        seen=_LANDMARK,
    ),
    _place(
        "0907",
        "The Wind Hole",
        LocationSymbol.CAVE,
        "A crack in the hillside that breathes.",
        "Ferns hide the mouth. They stir when there is no wind.",
        seen=_HIDDEN,
    ).but(found_by=13),
    _place(
        "0612",
        "Gull Haven",
        LocationSymbol.VILLAGE,
        "Nine huts and a smokehouse.",
        "They will sell canoes, but not lend a guide.",
        seen=_LANDMARK,
    ),
    _place(
        "1305",
        "The Green Stair",
        LocationSymbol.RUIN,
        "Steps that climb into the canopy, and stop.",
        "A dryad keeps the top step. She lets nobody pass who has cut living wood today.",
        seen=_PLAIN,
    ).but(stops_day=Stopping.FIRST),
    _place(
        "1807",
        "Mount Cinder",
        LocationSymbol.SHRINE,
        "Its smoke can be seen from the sea.",
        "The tide script ends here, with the date of the next eruption.",
        seen=_LANDMARK,
    ),
    _place("2105", "The Glass Fort", LocationSymbol.CASTLE, "Walls of fused sand.", seen=_PLAIN),
)


def _atlas() -> Atlas:
    atlas = painted(_ROWS).but(locations=_LOCATIONS)
    for river in ("1707 1508 1408", "1309 1210 1112 1113", "0705 0507 0408 0209", "1506 1404 1402"):
        atlas = draw(atlas, hexes(river), LineKind.RIVER)
    return draw(atlas, hexes("0212 0412 0612 0810 0809"), LineKind.ROAD)


ATLAS = _atlas()
TABLES = (
    table(
        "Under the canopy",
        "jungle dense_jungle swamp",
        TimeOfDay.DAY,
        """
        1-3 2d4 raptors, hunting in a fan (Stealth +4, passive 13)
        4-5 A python across the path (Stealth +6, passive 10)
        6-7 1d6+2 apes, throwing fruit (Stealth -2, passive 13)
        8 Quicksand under a skin of leaves (event)
        9-10 Castaways
        """,
    ),
    table(
        "Open country",
        ANYWHERE,
        TimeOfDay.DAY,
        """
        1-2 A boar, rooting (Stealth +1, passive 9)
        3-4 3d6 wild goats (Stealth +0, passive 12)
        5 An axe-beak guarding 1d4+1 eggs (Stealth +1, passive 10)
        6 Castaways
        """,
    ),
    table(
        "After dark",
        ANYWHERE,
        TimeOfDay.NIGHT,
        """
        1-3 4d10 land crabs, after the rations (Stealth +2, passive 9)
        4-5 A panther (Stealth +6, passive 14)
        6 A drowned sailor, walking inland (Stealth -1, passive 8)
        """,
    ),
    table(
        "On the water",
        "sea lake",
        TimeOfDay.ALWAYS,
        """
        1-2 1d4+1 fishers in an outrigger (Stealth -2, passive 11)
        3-4 A crocodile, drifting like a log (Stealth +4, passive 10)
        5 Something long that passes under the hull (Stealth +5, passive 12)
        6 A raft with nobody on it (found)
        """,
    ),
    table(
        "Castaways",
        "",
        TimeOfDay.ALWAYS,
        """
        1-2 1d4+1 mutineers, who say that they were wrecked
        3 The last survey’s cook
        4 A hermit who knows the tides by heart
        """,
    ),
)


def named(name: str) -> Location:
    return next(each for each in _LOCATIONS if each.name == name)
