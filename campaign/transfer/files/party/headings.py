"""The usual names of a roster's and a gear list's columns."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from campaign.transfer.files.party.old_school_headings import by_company
from rules.core.abilities import SAVES, Ability, Skill

# Each pattern is for the heading in lower case, without brackets or punctuation.
_OF_A_MEMBER = {
    "name": "(?:character|char|pc|hero|member|adventurer|party member)s?(?: name)?|name|full name",
    "calling": "description",
    "race": "race|species|ancestry|lineage",
    "class": "class(?:es)?|class(?: and)? (?:levels?|lvl)|race class",
    "kind": "kind",
    "size": "size",
    "level": "(?:character |total )?(?:level|lvl|lv|lev)",
    "occupation": "type|job|occupation|profession",
    "hit_die": "hit die|hd",
    "hit_dice": "hit dice left",
    "max_hp": "max(?:imum)? ?(?:hp|hit ?points)|(?:hp|hit ?points?) ?max(?:imum)?|total hp|max",
    "hp": "current (?:hp|hit ?points)|(?:hp|hit ?points) (?:current|now|left)|cur+ hp",
    "hit_points": "hp|hit ?points|health|hp (?:cur|current) max",
    "speed": "(?:walking )?speed|spd",
    "movement": "(?:base |exploration )?(?:move|movement|mv|mvt|mov)(?: rate)?",
    "armor_class": "d?ac|(?:descending )?armou?r class|descending ac|ac aac",
    "ascending": "aac|ascending (?:ac|armou?r class)|(?:ac|armou?r class) asc(?:ending)?",
    "morale": "morale|ml|mor",
    "loyalty": "loyalty",
    "saves": "(?:proficient )?(?:saves|saving throws)|(?:save|saving throw) proficiencies"
    "|sv|saves? as|save|(?:saves |saving throws )?d ?w ?p ?b ?s",
    "proficient": "(?:proficient )?skills|skill proficiencies",
    "expert": "expertise",
    "half": "half proficiency",
    "bonuses": "(?:flat )?bonuses",
    "passive": "passive(?: perception| perc| wisdom| wis)?|pp|pass perc(?:eption)?",
    "mapmaker": "cartographers? tools(?: proficient)?|mapmaker",
    "tools": "tools|tool proficiencies",
    "traits": "traits|features|feats|senses",
    "darkvision": "darkvision|infra ?vision|infra",
    "lands": "favou?red terrains?|natural explorer",
    "exhaustion": "exhaustion(?: level)?|exh",
    "locked": "lasting exhaustion",
    "locked_by_thirst": "lasting from thirst",
    "locked_by_hunger": "lasting from hunger",
    "hunger": "days without food",
    "food_need": "food a day",
    "water_need": "water a day",
    "purse": "purse|gold|gp|coins?|money",
    "coin_count": "coins in purse|number of coins",
    "ep": "ep|electrum",
    "sp": "sp|silver",
    "cp": "cp|copper",
    "platinum": "platinum",
    "status": "status",
    "own_tags": "tags?",
    "resistances": "(?:damage )?(?:resistances?|immunit(?:y|ies))",
    "wage": "(?:daily |weekly |monthly )?(?:wages?|pay|fee|salary)(?: [csegp]p)?"
    "(?:(?: a| per)? (?:day|week|month))?",
    "owed": "(?:wages )?owed",
    "notes": "notes?",
    "rations": "rations",
    "worn": "armou?r(?: worn)?|worn armou?r",
    "belongings": "gear|equipment|inventory|items",
}
_OF_A_THING = {
    "item": "(?:item|gear|equipment|equip|object|thing)s?(?: name)?|inventory",
    "holder": "holder|owner|carrier|who|(?:carried|held|owned) by",
    "quantity": "quantity|qty|qnty|count|amount|amt|number|num",
    "weight_each": "(?:weight|wt|lbs?) (?:each|ea|per(?: unit| item)?|unit)|unit (?:weight|wt)",
    "weight_of_all": "(?:total|stack) (?:weight|wt|lbs?)|(?:weight|wt) total",
    "weight": "(?:weight|wt|wgt|enc|encumbrance)(?:(?: in)? (?:coins|cn))?|lbs?|pounds|kg|cn",
    "price": "(?:unit )?(?:price|cost|value)(?: each| ea| of one)?",
    "equipped": "equipped|worn",
    "stowage": "how carried",
    "food": "food each",
    "eaten": "food eaten",
    "keeps_until": "keeps until day",
    "capacity": "holds each",
    "water": "water held",
    "seats": "seats",
    "armor": "armou?r type",
    "noisy": "hampers stealth",
    "hands": "hands",
    "use": "serves for",
    "private": "private",
    "tags": "tags?",
    "covers": "covers",
    "usual": "restock to",
    "counted_on": "counted on day",
    "coins": "purse",
    "coins_counted": "coins in purse",
    "per_slot": "(?:number )?(?:in a|per) slot",
    "slots": "(?:item )?slots?",
    "treasure": "(?:counts as )?treasure",
}
OF_A_MEMBER = {*_OF_A_MEMBER, *Ability, *Skill, *SAVES, *(f"{each} save" for each in Ability)}
OF_A_THING = set(_OF_A_THING)
# A title that says that a list is of gear, and not whose it is.
ABOVE_GEAR = re.compile(
    "inventory|gear|equipment|(?:magic )?items?|weapons|armou?r|backpack|supplies|consumables",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r"[(\[]\s*(?:in )?([a-z]{1,8})\.?\s*[)\]]"
    r"|\b(kg|cn|coins|[csegp]p|platinum|electrum|silver|copper)$"
)
_ASIDE, _WORD = re.compile(r"[(\[][^()\[\]]*[)\]]|['’]"), re.compile(r"[^\W_]+")
_GROUP = re.compile(r"(?:equip(?:ment)?|item|gear) ?([0-9]{1,3})(?: (.+))?")
_MEMBER, _THING = (
    re.compile("|".join(f"(?P<{key}>{pattern})" for key, pattern in patterns.items()))
    for patterns in (_OF_A_MEMBER, _OF_A_THING)
)
_ABILITIES = {each.words[:n]: each for each in Ability for n in range(3, len(each) + 1)}
_SKILLS = {each.words[:n]: each for each in Skill for n in range(4, len(each) + 1)}
_COMPANY = re.compile(
    "(?:(?:hireling|retainer|follower|specialist|npc|animal|mount)s?|henchm[ae]n|mercenar(?:y|ies))"
    "(?: name)?"
)
_LONGEST = 60
_TRIAL = re.compile(r"(.+?)(?: (score|bonus|mod|modifier|check|save|saving throw))?")


@lru_cache(maxsize=1000)
def _plain(heading: str) -> str:
    return " ".join(_WORD.findall(_ASIDE.sub("", heading.casefold())))


def _among(keys: re.Pattern[str], words: str) -> str:
    match = keys.fullmatch(words)
    return (match and match.lastgroup) or ""


def _trial(words: str) -> str:
    match = _TRIAL.fullmatch(words)
    if match is None:
        return ""
    if ability := _ABILITIES.get(match[1]):
        return f"{ability} save" if "sav" in (match[2] or "") else ability
    return _SKILLS.get(match[1], "")


@lru_cache(maxsize=1000)
def meaning(heading: str, *, of_a_thing: bool = False) -> str:
    """A column's key, if it has one. In a numbered group of gear, that is such as "2 quantity"."""
    if len(heading) > _LONGEST:
        return ""
    heading = unicodedata.normalize("NFKC", heading)
    spellings = (heading.replace("(", " "), heading) if "(" in heading else (heading,)
    for words in map(_plain, spellings):
        if group := _GROUP.fullmatch(words):
            part = "item" if group[2] in (None, "name") else _among(_THING, group[2])
            key = part and f"{group[1]} {part}"
        else:
            member, thing = _among(_MEMBER, words) or _trial(words), _among(_THING, words)
            key = (thing or member) if of_a_thing else (member or thing)
        if key:
            return key
    return ""


def in_company(row: Sequence[str]) -> list[str]:
    """Each heading's own meaning, or else the one that its neighbors give it."""
    implied = by_company([_plain(each[:_LONGEST]) for each in row])
    return [meaning(each) or implied.get(place, "") for place, each in enumerate(row)]


def meanings(row: Sequence[str]) -> list[str]:
    """Beside Character, Name is the player's. Among other coins, PP is no passive Perception."""
    keys = in_company(row)
    if "name" not in keys and row and _COMPANY.fullmatch(_plain(row[0][:_LONGEST])):
        keys[0] = "name"
    names, has_coins = keys.count("name"), {"sp", "cp", "ep"} & set(keys)
    for place, key in enumerate(keys):
        if key == "name" and names > 1 and _plain(row[place]) == "name":
            keys[place], names = "", names - 1
        elif key == "passive" and has_coins and _plain(row[place]) == "pp":
            keys[place] = "platinum"
    return keys


def unit(heading: str) -> str:
    """The unit that a heading gives its bare numbers, as "Weight (kg)" does."""
    match = _UNIT.search(unicodedata.normalize("NFKC", heading).casefold())
    return (match[1] or match[2]) if match else ""
