"""What the catalog makes of a thing, going by its name."""

import re
from functools import lru_cache

from rules.core import limits
from rules.core.tags import Tags
from rules.party import catalog
from rules.state.gear import Gear

_ASIDE = re.compile(r"\([^()]*\)|\+[0-9]|[0-9]+[ -]?(?:ft|feet|foot|m|days?|lbs?)?\b|['’′]")
_SMALL_WORDS = {"of", "a", "the", "armor", "armour"}
_ALIASES = {
    "Chain mail": "chainmail",
    "Scale mail": "scalemail",
    "Plate armor": "full plate, plate mail, platemail",
    "Splint armor": "splint mail",
    "Studded leather armor": "studded",
    "Half plate": "halfplate",
    "Oil (flask)": "oil flask, lamp oil, lantern oil",
    "Waterskin": "water skin, wineskin, canteen, water flask, water bottle",
    "Backpack": "pack, rucksack, knapsack",
    "Rations": "food, provisions, day food, days food",
    "Miner’s pick": "pickaxe, pick axe",
    "Cartographer’s tools": "cartographers supplies, cartographers kit",
    "Lantern, hooded": "lamp",
    "Tent, two-person": "tent, two man tent, person tent",
    "Cold-weather clothing": "cold weather clothes, cold weather gear, cold weather outfit, "
    "warm clothing, warm clothes, winter clothing, winter clothes, fur cloak, fur coat, parka",
    "Rain catcher": "raincatcher",
    "Firewood (bundle)": "firewood bundle",
    "Insect repellent (a day’s)": "repellent, insect repellant, insect repellent salve",
    "Water purifying drops (a day’s)": "water purification tablet, purification tablet",
    "Animal feed (a day’s)": "feed, fodder",
}
# Whatever else is said of it, such a thing does what the catalog's does.
_NOUNS = {
    "ration": "Rations",
    "waterskin": "Waterskin",
    "rope": "Rope, hempen (50 ft)",
    "torch": "Torch",
    "lantern": "Lantern, hooded",
    **dict.fromkeys(("backpack", "pack", "haversack", "rucksack", "knapsack"), "Backpack"),
    "canoe": "Canoe",
}
_MAGIC = {
    catalog.RESISTS_COLD: r"cold resistance|resistance\W+cold|ring of warmth|of the winterlands",
    catalog.RESISTS_HEAT: r"fire resistance|resistance\W+fire|frost brand",
}
_USED_UP = re.compile("potion|scroll|elixir|oil of")


def singular(name: str) -> str:
    """In lower case, and only for telling that "Torches" and "torch" are one thing."""
    return re.sub(r"(?:(?<=ch)|(?<=ss)|(?<=sh))es$|(?<!s)s$", "", name.casefold())


def words_of(name: str) -> list[str]:
    words = re.findall(r"[^\W\d]+", _ASIDE.sub("", name[: limits.NAME_LENGTH].casefold()))
    return [each for each in map(singular, words) if each not in _SMALL_WORDS]


_GOODS = {frozenset(words_of(name)): goods for name, goods in catalog.CATALOG.items()} | {
    frozenset(words_of(alias)): catalog.CATALOG[name]
    for name, aliases in _ALIASES.items()
    for alias in aliases.split(", ")
}


@lru_cache(maxsize=2 * limits.GEAR_LINES_IN_PLAY)
def recognized(name: str) -> tuple[Gear, ...]:
    """The catalog's line for a name, or all that a kit holds. Whole words only are matched."""
    if goods := _GOODS.get(frozenset(words_of(name))):
        return goods.contents
    before_comma = words_of(name.partition(",")[0])
    first = before_comma[:1] if re.match(r"(?:rope|lantern) of ", name, re.IGNORECASE) else []
    nouns = [_NOUNS[word] for word in (*before_comma[-1:], *first) if word in _NOUNS]
    return catalog.CATALOG[nouns[0]].contents if nouns else ()


def usual_tags(name: str) -> Tags:
    """Those of the catalog's thing of that name, or of a lasting magic item."""
    if len(namesakes := recognized(name)) == 1:
        return namesakes[0].tags
    words = name[: limits.NAME_LENGTH].casefold()
    if _USED_UP.search(words):
        return ()
    return tuple(tag for tag, pattern in _MAGIC.items() if re.search(pattern, words))
