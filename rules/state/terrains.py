"""Kinds of ground, and the figures that each starts with."""

from collections.abc import Iterable
from typing import Any

from rules.core.dice import DiceSum
from rules.core.tags import Tags
from rules.core.value import LabeledChoice, Value
from rules.state.choices import Pace


class Water(LabeledChoice):
    FRESH = "fresh"
    SALT = "salt"


_IN_THE_OPEN = DiceSum(6, 6)


_USUAL_DISTANCES = {
    **dict.fromkeys(("road", "grassland", "desert", "arctic", "lake", "sea"), _IN_THE_OPEN),
    **dict.fromkeys(("coast", "hills"), DiceSum(2, 10)),
    **dict.fromkeys(("forest", "jungle", "dense_jungle", "swamp"), DiceSum(2, 8)),
    "mountains": DiceSum(4, 10),
}


class Terrain(Value, frozen=True):
    """A DC of None means no check to navigate, or nothing to forage.

    Open `water` is found only on a map. `look` is the key of the terrain that it is drawn like.
    `fastest` counts only where the ruleset has terrain cap the pace, and `grazing` only where it
    has animals need feed. Old school reads its `share` of the miles and `lost_in_six` in place of
    the DCs and difficulty, and counts water only where it is `dry`. It has `encounter_in_six` in
    place of the `encounter_chance` and the `encounter_distance`, which is in tens of feet.
    """

    key: str
    name: str
    navigation_dc: int | None
    forage_dc: int | None
    difficult: bool = False
    obscuring: bool = False
    encounter_chance: int | None = None
    water: Water | None = None
    look: str = ""
    fastest: Pace = Pace.NORMAL
    tags: Tags = ()
    thin_air: bool = False
    grazing: bool = True
    share: float = 1
    lost_in_six: int = 1
    dry: bool = False
    encounter_in_six: int = 1
    encounter_distance: DiceSum | None = None

    @property
    def distance_dice(self) -> DiceSum:
        """Unless it is set, a GM's own terrain has that of the one that it looks like."""
        usual = _USUAL_DISTANCES.get(self.key) or _USUAL_DISTANCES.get(self.look, _IN_THE_OPEN)
        return self.encounter_distance or usual

    def is_among(self, keys: tuple[str, ...], terrains: Iterable["Terrain"]) -> bool:
        """A terrain covers those whose names end with its own, as jungle does dense jungle."""
        if self.key in keys:
            return True
        endings = tuple(f" {each.name.casefold()}" for each in terrains if each.key in keys)
        return self.name.casefold().endswith(endings)

    def by_road(self) -> "Terrain":
        return self.but(
            navigation_dc=None, difficult=False, obscuring=False, fastest=self.fastest.faster
        )

    def with_a_guide(self) -> "Terrain":
        """As it is to a party with a Natural Explorer who is at home in it."""
        held_back = self.difficult and self.fastest is Pace.SLOW
        fastest = Pace.NORMAL if held_back else self.fastest
        return self.but(navigation_dc=None, difficult=False, fastest=fastest)


def _stock(
    name: str, dcs: tuple[int | None, int | None], in_old_school: tuple[float, int, int], **own: Any
) -> Terrain:
    """The DCs to navigate and forage, and then its share and its chances in six."""
    share, lost, encounter = in_old_school
    key = name.lower().replace(" ", "_")
    return Terrain(
        key, name, *dcs, share=share, lost_in_six=lost, encounter_in_six=encounter, **own
    )


_HARD: dict[str, Any] = {"difficult": True, "fastest": Pace.SLOW}
ROAD = _stock("Road", (None, 15), (1.5, 0, 1), fastest=Pace.FAST).but(name="Road or trail")
TERRAINS = (
    ROAD,
    _stock("Grassland", (5, 15), (1, 1, 1), fastest=Pace.FAST),
    _stock("Coast", (5, 10), (1, 1, 1)),
    _stock("Hills", (10, 15), (2 / 3, 2, 2)),
    _stock("Forest", (15, 10), (2 / 3, 2, 2)),
    _stock("Jungle", (15, 10), (0.5, 3, 3)),
    _stock("Dense jungle", (15, 10), (0.5, 3, 3), obscuring=True, **_HARD),
    _stock("Swamp", (15, 10), (0.5, 3, 3), **_HARD),
    _stock("Mountains", (15, 15), (0.5, 2, 3), **_HARD),
    _stock("Desert", (10, 20), (2 / 3, 3, 2), grazing=False, dry=True),
    _stock("Arctic", (10, 20), (2 / 3, 2, 2), grazing=False),
)
WATERS = (
    _stock("Lake", (None, None), (1, 2, 2), water=Water.FRESH, grazing=False),
    _stock("Sea", (None, None), (1, 2, 2), water=Water.SALT, grazing=False, dry=True),
)
