"""What Worldographer's names for terrains and features most likely mean."""

import re
from collections.abc import Mapping

from campaign.parsing.cells import tidy
from campaign.world.files import map_words
from rules.core import limits
from rules.world.atlas import LocationSymbol

BLANK = "Blank"
ICY = ", icy"

# The first that fits decides: Hills Forest Mixed is hills, and Flat Forest Wetlands a swamp.
_TERRAINS = {
    "mountains": "mountain volcano peak solid",
    "hills": "hill foothill badland broken cliff canyon mesa crater",
    "lake": "lake pond fresh freshwater",
    "sea": "water sea ocean shoal reef kelp",
    "swamp": "swamp marsh wetland bog fen moor mud mangrove",
    "arctic": "snow snowfield glacier ice tundra arctic",
    "jungle": "jungle rainforest",
    "forest": "forest wood woodland tree fungal fungi mushroom",
    "desert": "desert dune cactus lava volcanic waste wasteland",
    "coast": "beach coast coastal shore",
    "grassland": "farmland farm cultivated grassland grass grassy grazing savanna savannah "
    "shrubland shrub scrub steppe prairie plain meadow moss heath flat open",
}
_SIGNS = {
    LocationSymbol.RUIN: "ruin ruined pyramid",
    LocationSymbol.TOWN: "capital city town metropolis port",
    LocationSymbol.TOWER: "tower watchtower lighthouse",
    LocationSymbol.CASTLE: "castle fort fortress keep citadel stronghold palace",
    LocationSymbol.SHRINE: "shrine temple church cathedral chapel monastery abbey monolith",
    LocationSymbol.CAVE: "cave cavern mine dungeon lair crypt tomb",
    LocationSymbol.VILLAGE: "village hamlet settlement cottage house hut farm inn clanmoot",
}
_DECORATION = "coast coastline edge compass border frame legend scale arrow cloud shadow"
_AREAS = "nation province geography region"
_GROUPS = re.compile(r"^(?:Settlement|Building|Military|Resource|Symbol|Natural|Other) ")


def short_name(name: str) -> str:
    """Without its set of icons, as in Classic/Flat Farmland."""
    return tidy(name.rpartition("/")[2])[: limits.NAME_LENGTH]


def everyday_name(feature: str) -> str:
    """Mines, for Resource Mines."""
    return _GROUPS.sub("", feature)


def terrain_meaning(name: str) -> str:
    """A terrain's key, or nothing."""
    words = _words(name)
    key = _first_fitting(_TERRAINS, words)
    if name.endswith(ICY) and key in ("grassland", "desert", "swamp", "coast", ""):
        return "arctic"
    return "dense_jungle" if key == "jungle" and "heavy" in words else key


def feature_meaning(name: str) -> str:
    return map_words.PLACE + (_first_fitting(_SIGNS, _words(name)) or LocationSymbol.SITE)


def label_meaning(style: str) -> str:
    """The name of a realm or a range belongs to no one hex."""
    return feature_meaning(style) if _words(style).isdisjoint(_AREAS.split()) else ""


def is_decoration(feature: str) -> bool:
    words = _words(feature)
    return not (words.isdisjoint(_DECORATION.split()) or _first_fitting(_SIGNS, words))


def is_river(tags: str) -> bool:
    return not _words(tags).isdisjoint(map_words.WATERWAYS)


def is_road(tags: str) -> bool:
    return not _words(tags).isdisjoint(map_words.ROADS)


def _first_fitting(table: Mapping[str, str] | Mapping[LocationSymbol, str], words: set[str]) -> str:
    return next((key for key, known in table.items() if not words.isdisjoint(known.split())), "")


def _words(name: str) -> set[str]:
    words = re.findall("[a-z]+", name[: limits.NOTE_LENGTH].casefold())
    return {word.removesuffix(ending) for word in words for ending in ("", "s", "es")}
