"""What the words of a Text Mapper file most likely mean."""

from rules.state.ruleset import Ruleset
from rules.world.atlas import LocationSymbol

PLACE = "place:"
LANDMARKS = (
    LocationSymbol.VILLAGE,
    LocationSymbol.TOWN,
    LocationSymbol.CASTLE,
    LocationSymbol.TOWER,
)

_COLORS = {
    "grassland": "light-green soil light-soil dark-soil",
    "forest": "green dark-green",
    "swamp": "blue-green dark-grey poisoned",
    "hills": "light-grey",
    "mountains": "grey rock",
    "desert": "dust sand",
    "arctic": "white",
    "lake": "water",
    "sea": "ocean",
}
# Of a compound such as forest-hill, the part that comes first here decides.
_ICONS = {
    "mountains": "mountain volcano peak",
    "swamp": "swamp marsh wetland bog fen",
    "hills": "hill badland cliff",
    "jungle": "jungle rainforest",
    "forest": "forest tree fir woodland wood",
    "desert": "desert dune",
    "arctic": "tundra glacier snow ice arctic",
    "coast": "coast beach shore island",
    "lake": "lake",
    "sea": "sea fin",
    "grassland": "grass grassland field plain bush bushe brushland meadow farm farmland steppe",
    f"{PLACE}{LocationSymbol.TOWN}": "town city",
    f"{PLACE}{LocationSymbol.VILLAGE}": "village thorp hamlet house hut",
    f"{PLACE}{LocationSymbol.CASTLE}": "castle keep fort",
    f"{PLACE}{LocationSymbol.TOWER}": "tower",
    f"{PLACE}{LocationSymbol.SHRINE}": "shrine temple law chao",
    f"{PLACE}{LocationSymbol.RUIN}": "ruin pyramid",
    f"{PLACE}{LocationSymbol.CAVE}": "cave mine dungeon",
}
COLORS = {word: key for key, words in _COLORS.items() for word in words.split()}
_TERRAIN_WORDS = {w for key, words in _ICONS.items() if PLACE not in key for w in words.split()}


def guess(word: str, ruleset: Ruleset) -> str:
    """A terrain's key, a kind of place, or nothing. A campaign's own terrains go by their names."""
    for terrain in ruleset.terrains:
        if terrain.name.casefold() == word.replace("-", " ").replace("_", " "):
            return terrain.key
    parts = _stems(word)
    icons = (key for key, words in _ICONS.items() if not parts.isdisjoint(words.split()))
    return COLORS.get(word.replace("gray", "grey")) or next(icons, "")


def names_terrain(label: str) -> bool:
    """Such as "grassland" or "low-desert", but not "Deep Forest"."""
    is_one_word = label.islower() and " " not in label
    return is_one_word and (label in COLORS or not _TERRAIN_WORDS.isdisjoint(_stems(label)))


def is_place(meaning: str) -> bool:
    return meaning.startswith(PLACE)


def sign_of(meaning: str) -> LocationSymbol:
    return LocationSymbol(meaning.removeprefix(PLACE))


def _stems(word: str) -> set[str]:
    parts = word.rstrip("0123456789").replace("_", "-").split("-")
    return {*parts, *(part.removesuffix("s") for part in parts)}
