"""Horses, wagons and ships that a file names, given the figures that the catalog has for them."""

import re
from functools import lru_cache

import msgspec

from rules.core import limits
from rules.intake.sheets import ImportedSheet
from rules.party.catalog import singular
from rules.party.conveyance_catalog import CONVEYANCES
from rules.party.conveyances import as_line
from rules.state.character import MemberKind
from rules.state.conveyance_templates import ConveyanceTemplate
from rules.state.conveyances import Crew
from rules.state.gear import Gear

_ALIASES = {
    "horse": "Riding horse",
    "war horse": "Warhorse",
    "draught horse": "Draft horse",
    "pack horse": "Draft horse",
    "pack mule": "Mule",
    "husky": "Sled dog",
    "waggon": "Wagon",
    "covered wagon": "Wagon",
    "dogsled": "Sled",
    "dog sled": "Sled",
    "sledge": "Sled",
    "caravel": "Sailing ship",
    "carpet of flying": "Flying carpet",
}
_TEMPLATES = {name.casefold(): each for name, each in CONVEYANCES.items()} | {
    alias: CONVEYANCES[name] for alias, name in _ALIASES.items()
}
# Whose it is, what is in brackets, and the number that tells it from its namesakes.
_ASIDE = re.compile(r"^[^'’]*['’]s |\([^()]*\)|#?[0-9]+")


@lru_cache(maxsize=2 * limits.GEAR_LINES_IN_PLAY)
def vehicle_named(name: str) -> tuple[Gear, ...]:
    """Its line, if it is one. A ship comes with no crew, as the file does not tell of any."""
    template = _template(name)
    return (as_line(template).with_crew(Crew()),) if template and not template.animal else ()


def as_a_mount(sheet: ImportedSheet) -> ImportedSheet:
    """A newcomer who is an animal of the catalog has its figures, where the file is silent.

    One of another size is taken for another animal.
    """
    told = sheet.guesses | sheet.facts
    template = _template(told.get("calling", "")) or _template(sheet.name)
    if told.get("kind") != MemberKind.ANIMAL or template is None or template.animal is None:
        return sheet
    if sheet.facts.get("size", template.animal.size) != template.animal.size:
        return sheet
    guesses = {"conveyance": template.conveyance, "tags": template.tags}
    if "strength" not in told:
        usual = msgspec.structs.asdict(template.animal)
        guesses |= {name: each for name, each in usual.items() if each is not None}
    return sheet.but(guesses=sheet.guesses | msgspec.to_builtins(guesses))


def _template(name: str) -> ConveyanceTemplate | None:
    words = _ASIDE.sub("", name[: limits.NAME_LENGTH].casefold()).split()
    return _TEMPLATES.get(singular(" ".join(words)))
