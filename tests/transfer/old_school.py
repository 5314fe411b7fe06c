"""Small old-school sheets of our own, and the shape that Foundry's ose system exports."""

import json

from rules.core.abilities import SAVES
from rules.intake.sheets import newcomer
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.systems.old_school.system import OLD_SCHOOL
from tests.transfer.sheets import read_party

RULES = PRESETS[Preset.OLD_SCHOOL]
ROSTER = """\
Name,Class,Level,HP,AC,Str,Dex,D,W,P,B,S,Move,ML,Wage,Infravision,PP,GP,SP,Gear
Odo,Dwarf,2,9/12,4 [15],16,9,8,9,10,13,12,120' (40'),,,60',2,30,15,"chain mail, 6 torches"
Pim,Torchbearer,NM,3,9 [10],,,14,15,16,17,18,120' (40'),6,1 sp/day,no,,,4,
Bess,Mule,,9,7,,,,,,,,,8,,,,,,
"""


def read(source, **answers):
    return read_party(
        source if isinstance(source, str) else json.dumps(source), OLD_SCHOOL, answers
    )


def sheet_of(source, **answers):
    (sheet,) = read(source, **answers).sheets
    return sheet


def member_of(source, **answers):
    return newcomer(sheet_of(source, **answers), RULES)


def saves_of(member):
    return [member.saving_throws[each] for each in SAVES]


def item(name, kind="item", count=1, most=0, weight=None, tags=(), **system):
    system |= {"quantity": {"value": count, "max": most}, "weight": weight}
    system["tags"] = [{"title": each, "value": each} for each in tags]
    return {"_id": name, "name": name, "type": kind, "system": system}


def armor(name, kind, figure, weight, *, worn=True):
    return item(name, "armor", weight=weight, type=kind, ac={"value": figure}, equipped=worn)


def money(name, count, cost, **system):
    return item(name, count=count, weight=1, cost=cost, treasure=True, **system)


def actor(*items, name="Maud", kind="character", level=2, **system):
    """A cleric, with the Dexterity for +1."""
    scores = {"str": 12, "int": 9, "wis": 16, "dex": 13, "con": 10, "cha": 8}
    saves = {"death": 11, "wand": 12, "paralysis": 14, "breath": 16, "spell": 15}
    data = {
        "retainer": {"enabled": False, "loyalty": 0, "wage": ""},
        "hp": {"hd": "2d6", "value": 5, "max": 8},
        "ac": {"value": 0, "mod": 0},
        "saves": {key: {"value": figure} for key, figure in saves.items()},
        "movement": {"base": 120},
    }
    if kind == "character":
        data["details"] = {"class": "Cleric", "level": level}
        data["scores"] = {key: {"value": score, "bonus": 0} for key, score in scores.items()}
    return {"name": name, "type": kind, "system": data | system, "items": list(items)}
