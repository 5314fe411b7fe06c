"""A roster's record as a sheet."""

import re
from typing import Any

from campaign.parsing import amounts
from campaign.parsing.amounts import FEET_A_METER
from campaign.party import vocabulary
from campaign.transfer.files.party import bounds
from campaign.transfer.files.party.records import Cell, Record
from campaign.transfer.files.party.things import some
from rules.core import limits
from rules.core.abilities import PERCEPTION, Ability, CheckKind, Skill, Training
from rules.party.intake.sheets import ImportedSheet
from rules.party.member_checks import OBSERVANT_BONUS
from rules.state.character import MemberKind, Presence, Size, Trait

_MEASURES = {
    **dict.fromkeys(("max_hp", "hp", "hit_dice", "exhaustion", "locked"), amounts.count_of("hp")),
    "speed": amounts.Measure("feet, such as 30", amounts.FEET.units).also(FEET_A_METER, "m,meter"),
    "hunger": amounts.HALF_DAYS,
    "food_need": amounts.FOOD,
    "water_need": amounts.WATER,
    "purse": amounts.MONEY,
}
_BONUS = amounts.count_of(example="+2")
_SCORE = re.compile(
    r"(?:[+−–-][0-9]+ ?\()?([0-9]+(?:[.,]0+)?)\)?(?: ?[(/\[]? ?[+−–-]? ?[0-9]+[)\]]?)?"
)
_PASSIVE = 10
_FROM_MODIFIERS = "Each score is the lowest that has the modifier given."


def read_member(record: Record) -> ImportedSheet:
    remarks: list[str] = []
    facts: dict[str, Any] = {
        name: _within_bounds(name, round(cell.amount(measure, _first(name, cell))), cell)
        for name, measure in _MEASURES.items()
        if (cell := record.get(name))
    }
    if coins := [record[key] for key in ("platinum", "ep", "sp", "cp") if key in record]:
        purse = facts.get("purse", 0) + sum(round(each.amount(amounts.MONEY)) for each in coins)
        facts["purse"] = _within_bounds("purse", purse, coins[0])
    facts |= _description(record) | _hit_points(record) | _standing(record, remarks)
    facts |= {each.value: _score(record[each], remarks) for each in Ability if each in record}
    facts |= _training(record, remarks) | _traits(record, remarks)
    if facts.get("hp", 0) > facts.get("max_hp", limits.HIT_POINTS):
        cell = record.get("hit_points") or record["hp"]
        raise cell.refusal("That is above the maximum, which comes second: 17/24.")
    usual = vocabulary.usual_for(facts.get("calling", ""))
    guesses = {name: guess for name, guess in usual.items() if name not in facts}
    if "size" in guesses and guesses["size"] is Size.MEDIUM:
        del guesses["size"]
    totals = tuple(_totals(record, Trait.OBSERVANT in facts.get("traits", ())).items())
    lands = tuple(record["lands"].parts) if "lands" in record else ()
    return ImportedSheet(
        record["name"].text, facts, guesses, totals, lands, remarks=tuple(dict.fromkeys(remarks))
    )


def _first(name: str, cell: Cell) -> str:
    """Of "30 ft, fly 50 ft", the walking speed."""
    return re.split(",(?![0-9])|[;(/]", cell.text)[0] if name == "speed" else cell.text


def _within_bounds(name: str, figure: int, cell: Cell) -> int:
    with cell.reading():
        return bounds.within_bounds(name, figure)


def _description(record: Record) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    words = [record[key].text for key in ("race", "class") if key in record]
    if words or "calling" in record:
        facts["calling"] = (" ".join(words) or record["calling"].text)[: limits.NAME_LENGTH]
    if cell := record.get("level") or record.get("class"):
        levels = re.findall(r"-?[0-9]+(?:[.,][0-9]+)?", cell.text[: limits.NAME_LENGTH])
        if "level" in record and not re.fullmatch(r"[\w .,/+()]+", cell.text):
            levels = []
        if levels or "level" in record:
            level = sum(int(cell.amount(amounts.COUNT, each)) for each in levels or [cell.text])
            facts["level"] = _within_bounds("level", level, cell)
    for name, kind in (("size", Size), ("kind", MemberKind)):
        if cell := record.get(name):
            facts[name] = cell.choice(kind)
    if cell := record.get("hit_die"):
        sides = int(
            cell.amount(amounts.count_of(example="d8"), cell.text.casefold().split("d")[-1])
        )
        facts["hit_die"] = _within_bounds("hit_die", sides, cell)
    return facts


def _hit_points(record: Record) -> dict[str, int]:
    """One figure is the maximum, unless that has a column of its own."""
    if (cell := record.get("hit_points")) is None:
        return {}
    typed = re.split("/| of ", re.sub(r"\(.*\)", "", cell.text), maxsplit=1)
    names = ("hp", "max_hp") if len(typed) > 1 or "max_hp" in record else ("max_hp",)
    measure = amounts.count_of("hp", "24 or 17/24")
    return {
        name: _within_bounds(name, max(0, int(cell.amount(measure, text))), cell)
        for name, text in zip(names, typed, strict=False)
    }


def _standing(record: Record, remarks: list[str]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    if cell := record.get("notes"):
        facts["notes"] = cell.text[: limits.CHARACTER_NOTES_LENGTH]
    if cell := record.get("status"):
        words = {each.casefold() for each in cell.parts}
        presence = next((each for each in Presence if each in words), Presence.HERE)
        facts |= {"presence": presence, "dead": "dead" in words}
        if not words & {*Presence, "dead", "alive", "active"}:
            remarks.append(f"{cell.place}: {cell.text[:40]} is left out.")
    return facts


def _score(cell: Cell, remarks: list[str]) -> int:
    if match := _SCORE.fullmatch(cell.text):
        score = int(cell.amount(amounts.COUNT, match[1]))
        if score and "mod" not in cell.heading.casefold():
            return _within_bounds("strength", score, cell)
    modifier = int(cell.amount(amounts.count_of(example="14 or +2")))
    score = _within_bounds("strength", 10 + 2 * modifier, cell)
    remarks.append(_FROM_MODIFIERS)
    return score


def _chosen(cell: Cell | None, kind: list[Any], remarks: list[str]) -> list[Any]:
    """The choices that a cell lists, with or without a bonus after each."""
    parts = [re.sub(r"[ :]*[(+−-].*| [0-9].*", "", e) for e in cell.parts] if cell else []
    if cell and (unknown := [each for each in parts if not vocabulary.one_of(kind, each)]):
        remarks.append(f"{cell.place}: left out {some(unknown)}.")
    return [choice for each in parts if (choice := vocabulary.one_of(kind, each))]


def _training(record: Record, remarks: list[str]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    if record.keys() & {*Training}:
        facts["skills"] = {
            skill: level
            for level in Training
            for skill in _chosen(record.get(level), list(Skill), remarks)
        }
    if "saves" in record:
        saves = _chosen(record["saves"], list(Ability), remarks)
        facts["saves"] = tuple(each for each in Ability if each in saves)
    if cell := record.get("bonuses"):
        with cell.reading():
            bonuses = vocabulary.read_bonuses(cell.text)
        facts["skill_bonuses"] = {k: n for k, n in bonuses.items() if isinstance(k, Skill)}
        facts["save_bonuses"] = {k: n for k, n in bonuses.items() if isinstance(k, Ability)}
    if cell := record.get("tools"):
        facts["mapmaker"] = "cartograph" in cell.text.casefold()
    if cell := record.get("mapmaker"):
        facts["mapmaker"] = cell.is_yes
    return facts


def _traits(record: Record, remarks: list[str]) -> dict[str, Any]:
    traits = _chosen(record.get("traits"), list(Trait), remarks)
    if (cell := record.get("darkvision")) and (re.search("[1-9]", cell.text) or cell.is_yes):
        traits.append(Trait.DARKVISION)
    is_given = record.keys() & {"traits", "darkvision"} or "kind" in record
    return {"traits": vocabulary.in_order(traits)} if is_given else {}


def _totals(record: Record, is_observant: bool) -> dict[CheckKind, int]:
    totals = {}
    if cell := record.get("passive"):
        bonus = int(cell.amount(amounts.COUNT)) - _PASSIVE - OBSERVANT_BONUS * is_observant
        totals[PERCEPTION] = _within_bounds("bonus", bonus, cell)
    for key in ("proficient", "saves"):
        for part in record[key].parts if key in record else ():
            if match := re.fullmatch(r"([A-Za-z ]+?):? \(?([+−-][0-9]{1,2})\)?", part):
                skill, ability = vocabulary.one_of(Skill, match[1]), vocabulary.ability(match[1])
                kind = (
                    ability and CheckKind(ability, save=True)
                    if key == "saves"
                    else skill and CheckKind.of(skill)
                )
                if kind:
                    totals[kind] = int(record[key].amount(_BONUS, match[2]))
    kinds = {str(each): CheckKind.of(each) for each in Skill}
    kinds |= {f"{each} save": CheckKind(each, save=True) for each in Ability}
    for key, kind in kinds.items():
        if cell := record.get(key):
            bonus = int(cell.amount(_BONUS, cell.text.partition("(")[0]))
            totals[kind] = _within_bounds("bonus", bonus, cell)
    return totals
