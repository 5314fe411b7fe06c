"""Small characters of our own, in the shapes that Foundry and D&D Beyond export."""

import json

from campaign.parsing.pages import Page
from campaign.transfer.files.party.documents import Allowance
from campaign.transfer.files.party.reading import as_source, read_sources
from rules.intake.sheets import newcomer
from rules.systems.fifth.system import FIFTH
from tests.rules.builders import RULES

SCORES = {"str": 10, "dex": 16, "con": 14, "int": 8, "wis": 14, "cha": 12}


def read_party(text, game=FIFTH, answers=None):
    return read_sources([as_source("", [Page(text)], Allowance())], answers or {}, game)


def sheet_of(source):
    (sheet,) = read_party(source if isinstance(source, str) else json.dumps(source)).sheets
    return sheet


def lines(text):
    return [(each.name, each.quantity, each.weight) for each in sheet_of(text).gear]


def character_of(source):
    return newcomer(sheet_of(source), RULES)


def item(name, kind="loot", effects=(), **system):
    return {"_id": name, "name": name, "type": kind, "system": system, "effects": list(effects)}


def effect(key, value, mode=2, **more):
    changes = [{"key": key, "mode": mode, "value": value}]
    return {"name": "Charm", "transfer": True, "disabled": False, "changes": changes} | more


def actor(*items, level=3, name="Wren", effects=(), **system):
    """A ranger, trained in Survival and Dexterity saves."""
    gains = {"1": "max", "2": "avg", "3": 4, "4": "avg", "5": "avg"}
    advancement = {"a": {"type": "HitPoints", "value": gains}}
    ranger = item(
        "Ranger", "class", levels=level, hd={"denomination": "d10"}, advancement=advancement
    )
    data = {
        "abilities": {k: {"value": n, "proficient": int(k == "dex")} for k, n in SCORES.items()},
        "attributes": {"hp": {"value": 20, "max": None}, "exhaustion": 0},
        "skills": {"sur": {"value": 1, "ability": "wis"}, "ste": {"value": 0, "ability": "dex"}},
        "traits": {"size": "sm"},
    }
    return {
        "name": name,
        "type": "character",
        "system": data | system,
        "items": [ranger, *items],
        "effects": list(effects),
    }


def modifier(kind, subject, value=None, **more):
    return {"type": kind, "subType": subject, "value": value} | more


def owned(number, name, quantity=1, weight=1, *, equipped=False, attuned=False, **definition):
    definition |= {"id": number, "name": name, "weight": weight}
    return {
        "quantity": quantity,
        "equipped": equipped,
        "isAttuned": attuned,
        "definition": definition,
    }


def calling(name, die, level, *features, first=True):
    listed = [{"definition": {"id": n, "name": f, "requiredLevel": at}} for n, f, at in features]
    definition = {"name": name, "hitDice": die}
    return {
        "level": level,
        "isStartingClass": first,
        "definition": definition,
        "classFeatures": listed,
    }


def beyond(**fields):
    """A third-level rogue with fixed hit points."""
    return {
        "name": "Tam",
        "username": "a private name",
        "stats": [{"id": n, "value": score} for n, score in enumerate(SCORES.values(), 1)],
        "bonusStats": [{"id": n, "value": None} for n in range(1, 7)],
        "classes": [calling("Rogue", 8, 3)],
        "race": {"fullName": "Halfling", "sizeId": 3, "size": None},
        "baseHitPoints": 99,
        "preferences": {"hitPointType": 1},
    } | fields
