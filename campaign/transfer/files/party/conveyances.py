"""Horses, wagons and ships that a file names, given the figures that the catalog has for them."""

import re
from functools import cache

import msgspec

from rules.core import limits
from rules.intake.sheets import ImportedSheet
from rules.party.conveyances import as_line
from rules.party.namesakes import singular
from rules.party.shelves import Catalog
from rules.state.character import MemberKind
from rules.state.conveyance_templates import ConveyanceTemplate
from rules.state.conveyances import Crew
from rules.state.gear import Gear

_ALIASES = {
    "horse": "Riding horse",
    "war horse": "Warhorse",
    "warhorse": "War horse",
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
    "riverboat": "River boat",
    "carpet of flying": "Flying carpet",
}
_OF_ANY_ANIMAL = ("armor_class", "saving_throws", "morale")
# Whose it is, what is in brackets, and the number that tells it from its namesakes.
_ASIDE = re.compile(r"^[^'’]*['’]s |\([^()]*\)|#?[0-9]+")


def vehicle_named(name: str, catalog: Catalog) -> tuple[Gear, ...]:
    """Its line, if it is one. A ship comes with no crew, as the file does not tell of any."""
    template = _template(name, catalog)
    return (as_line(template).with_crew(Crew()),) if template and not template.animal else ()


def as_a_mount(sheet: ImportedSheet, catalog: Catalog) -> ImportedSheet:
    """A newcomer who is an animal of the catalog has its figures, where the file is silent.

    One of another size is taken for another animal.
    """
    told = sheet.guesses | sheet.facts
    if told.get("kind") != MemberKind.ANIMAL:
        return sheet
    blank = {name: getattr(catalog.blank_animal, name) for name in _OF_ANY_ANIMAL}
    guesses = {name: each for name, each in blank.items() if each}
    template = _template(told.get("calling", ""), catalog) or _template(sheet.name, catalog)
    if (
        template
        and (animal := template.animal)
        and sheet.facts.get("size", animal.size) == animal.size
    ):
        guesses |= {"conveyance": template.conveyance, "tags": template.tags, "speed": animal.speed}
        if "strength" not in told:
            usual = msgspec.structs.asdict(animal)
            guesses |= {name: each for name, each in usual.items() if each is not None}
    return sheet.but(guesses=sheet.guesses | msgspec.to_builtins(guesses, str_keys=True))


def _template(name: str, catalog: Catalog) -> ConveyanceTemplate | None:
    words = _ASIDE.sub("", name[: limits.NAME_LENGTH].casefold()).split()
    return _templates(catalog).get(singular(" ".join(words)))


@cache
def _templates(catalog: Catalog) -> dict[str, ConveyanceTemplate]:
    named = {e.name.casefold(): e for shelf in catalog.conveyances.values() for e in shelf}
    aliases = ((alias, name.casefold()) for alias, name in _ALIASES.items())
    return {alias: named[name] for alias, name in aliases if name in named} | named
