"""What the words of a Text Mapper file most likely mean."""

from rules.state.ruleset import Ruleset
from rules.world.atlas import LocationSymbol

PLACE = "place:"
# The color of both a lake and the shallows of a sea.
OPEN_WATER = "water"
WATERWAYS = ("river", "stream", "creek", "canal")
ROADS = ("road", "trail", "path", "highway")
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
    "lake": OPEN_WATER,
    "sea": "ocean coastal",
}
# Of a compound such as forest-hill, the part that comes first here decides.
_ICONS = {
    "mountains": "mountain volcano peak",
    "swamp": "swamp marsh wetland bog fen",
    "hills": "hill foothill badland cliff rough",
    "jungle": "jungle rainforest",
    "forest": "forest tree fir woodland wood",
    "desert": "desert dune",
    "arctic": "tundra glacier snow ice arctic",
    "coast": "coast coastal beach shore island",
    "lake": "lake",
    "sea": "sea ocean fin",
    "grassland": "grass grassland field plain bush brushland meadow farm farmland steppe",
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


def usual_meaning(word: str) -> str:
    """A terrain's key, a kind of place, or nothing."""
    return COLORS.get(word.replace("gray", "grey")) or icon_meaning(word)


def terrain_named(word: str, ruleset: Ruleset) -> str:
    """The key of the campaign's terrain of that name, if it has one."""
    name = word.casefold().replace("-", " ").replace("_", " ")
    return next((each.key for each in ruleset.terrains if each.name.casefold() == name), "")


def icon_meaning(word: str) -> str:
    """As a word of plain English, where green is not a forest."""
    parts = _stems(word)
    return next((key for key, words in _ICONS.items() if not parts.isdisjoint(words.split())), "")


def names_terrain(label: str) -> bool:
    """Such as "grassland" or "low-desert", but not "Deep Forest"."""
    is_one_word = label.islower() and " " not in label
    return is_one_word and (label in COLORS or not _TERRAIN_WORDS.isdisjoint(_stems(label)))


def is_place(meaning: str) -> bool:
    return meaning.startswith(PLACE)


def sign_of(meaning: str) -> LocationSymbol:
    return LocationSymbol(meaning.removeprefix(PLACE))


def likely_sign(name: str) -> LocationSymbol:
    """From a word of a place's name, such as Tower."""
    meanings = (icon_meaning(word.strip(",.")) for word in name.casefold().split())
    return next((sign_of(each) for each in meanings if is_place(each)), LocationSymbol.SITE)


def _stems(word: str) -> set[str]:
    parts = word.rstrip("0123456789").replace("_", "-").split("-")
    return {part.removesuffix(ending) for part in parts for ending in ("", "s", "es")}
