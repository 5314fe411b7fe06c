"""Gaining mounts, vehicles and ships, and changing their figures."""

from itertools import count as counting
from typing import Any

from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.core.tags import Tags
from rules.party import roster
from rules.party.catalog import STANDARD
from rules.party.conveyance_catalog import USUAL
from rules.party.inventory import put, require_room
from rules.party.purses import Payment, pay
from rules.party.shelves import Catalog
from rules.state.character import Character
from rules.state.conveyance_templates import AnimalSheet, ConveyanceTemplate
from rules.state.conveyances import Conveyance, ConveyanceKind, Crew
from rules.state.events.crews import CrewChanged
from rules.state.events.gear import GearAdded, GearRevised
from rules.state.events.party import SheetRevised
from rules.state.gear import HANDS, Gear
from rules.state.outcome import Outcome
from rules.state.party import Party, find, owner
from rules.state.ruleset import Ruleset

# Leaves room for the number that tells an animal from its namesakes.
_STEM_LENGTH = limits.NAME_LENGTH - 4


def add_conveyances(
    party: Party,
    template: ConveyanceTemplate,
    count: int,
    ruleset: Ruleset,
    payment: Payment | None = None,
    catalog: Catalog = STANDARD,
) -> Outcome:
    """Animals join the roster, each under a name of its own. Anything else goes to the stores."""
    cost = template.price * count if payment else 0
    if template.animal:
        outcome = Outcome(party)
        for name in _free_names(party, template.name, count):
            outcome = outcome.then(roster.join, as_animal(template, name, catalog), ruleset)
    else:
        fuller = put(party, *[as_line(template)] * count)
        require_room(party, fuller)
        outcome = Outcome(fuller, (GearAdded((None,), template.name, count, cost),))
    return outcome.then(pay, payment, cost)


def as_line(template: ConveyanceTemplate) -> Gear:
    line = Gear(0, template.name, weight=template.weight, price=template.price, hands=HANDS)
    return line.but(tags=template.tags, conveyance=template.conveyance)


def as_animal(template: ConveyanceTemplate, name: str, catalog: Catalog) -> Character:
    sheet, blank = template.animal or AnimalSheet(), catalog.blank_animal
    return blank.but(
        name=name,
        calling=template.name,
        hp=sheet.max_hp,
        hit_dice=sheet.level if blank.hit_dice else 0,
        tags=template.tags,
        conveyance=template.conveyance,
        **{field: getattr(sheet, field) for field in sheet.__struct_fields__},
    )


def line_or_animal(party: Party, number: int) -> Gear | Character:
    animals = (each for each in party.characters if each.is_animal or each.conveyance)
    rows: list[Gear | Character] = [*party.gear, *animals]
    return find(rows, number, "That gear or animal is no longer there.")


def first_figures(row: Gear | Character) -> Conveyance:
    """What to offer for something that is to become a conveyance."""
    if isinstance(row, Character):
        return USUAL[ConveyanceKind.MOUNT]
    if row.seats:
        return USUAL[ConveyanceKind.PADDLED].but(seats=row.seats)
    return USUAL[ConveyanceKind.WHEELED]


def set_figures(
    party: Party, number: int, figures: Conveyance | None, tags: Tags | None = None
) -> Outcome:
    """With no `figures` it stops being a conveyance. With no `tags` it keeps its own."""
    row = line_or_animal(party, number)
    row = row.but(conveyance=figures, tags=row.tags if tags is None else tags)
    if isinstance(row, Character):
        return Outcome(party.with_characters(row), (SheetRevised(row.who, ("conveyance",)),))
    revised = GearRevised(owner(party, row.holder), row.name)
    return Outcome(party.with_gear(row.but(seats=0) if figures else row), (revised,))


def revise_crew(party: Party, number: int, changes: dict[str, Any]) -> Outcome:
    line = party.line(number)
    if line.conveyance is None:
        raise Refused(f"{line.name} is not a conveyance, and so has no crew.")
    crew = line.crew.revised(changes)
    return Outcome(party.with_gear(line.with_crew(crew)), (CrewChanged(line.name, crew),))


def template_of(party: Party, number: int) -> ConveyanceTemplate:
    """For more of the same. Its crew comes fed and paid up."""
    row = line_or_animal(party, number)
    figures = row.conveyance or first_figures(row)
    figures = figures.but(crew=Crew(figures.crew.count, figures.crew.wage))
    if isinstance(row, Gear):
        return ConveyanceTemplate(row.name, figures, row.weight, row.price, row.tags)
    sheet = AnimalSheet(**{name: getattr(row, name) for name in AnimalSheet.__struct_fields__})
    return ConveyanceTemplate(row.name, figures, tags=row.tags, animal=sheet)


def with_template(ruleset: Ruleset, template: ConveyanceTemplate) -> Ruleset:
    """It replaces the GM's own of that name."""
    by_name = {each.name.casefold(): each for each in (*ruleset.conveyances, template)}
    if len(by_name) > limits.CONVEYANCES:
        most = f"at most {limits.CONVEYANCES} kinds of conveyance of its own"
        raise BadValue("name", f"A campaign can have {most}. Delete one first.")
    return ruleset.but(conveyances=tuple(by_name.values()))


def without_template(ruleset: Ruleset, name: str) -> Ruleset:
    return ruleset.but(conveyances=tuple(each for each in ruleset.conveyances if each.name != name))


def _free_names(party: Party, name: str, count: int) -> list[str]:
    """One mule is "Mule", and the next "Mule 2". Several are numbered from the first."""
    taken = {each.name.casefold() for each in party.roster}
    if count == 1 and name.casefold() not in taken:
        return [name]
    first = 2 if name.casefold() in taken else 1
    numbered = (f"{name[:_STEM_LENGTH]} {n}" for n in counting(first))
    free = (each for each in numbered if each.casefold() not in taken)
    return [next(free) for _ in range(count)]
