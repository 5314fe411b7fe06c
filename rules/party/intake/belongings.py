"""What becomes of a sheet’s gear, and of what its holder has already."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from rules.party.intake.sheets import GearListing, ImportedSheet, ImportOptions
from rules.party.inventory import put
from rules.state.gear import Armor, Gear, Stowage, Use
from rules.state.party import Party


def all_lines_of(party: Party, holder: int | None) -> list[Gear]:
    """With the lines that have run out."""
    return [each for each in party.gear if each.holder == holder and each.lies is None]


def gear_taken(sheet: ImportedSheet, held: Sequence[Gear], keeping: bool) -> list[Gear]:
    """Someone who has no gear at all has no supplies to keep."""
    keeps_supplies = keeping and held and sheet.listing is not GearListing.COUNTED
    return [each for each in sheet.gear if not (keeps_supplies and _is_supply(each))]


def replaces_gear(sheet: ImportedSheet, terms: ImportOptions) -> bool:
    return sheet.listing is GearListing.WHOLE and not terms.keeping


def is_loot(sheet: ImportedSheet, terms: ImportOptions) -> bool:
    return sheet.listing is GearListing.COUNTED and terms.adding


def equip(
    party: Party, holder: int | None, sheets: list[ImportedSheet], terms: ImportOptions
) -> Party:
    held = all_lines_of(party, holder)
    counted: list[Gear] = []
    loot: list[Gear] = []
    for sheet in sheets:
        lines = (each.but(holder=holder) for each in gear_taken(sheet, held, terms.keeping))
        (loot if is_loot(sheet, terms) else counted).extend(lines)
    if any(replaces_gear(each, terms) for each in sheets):
        party, held = party.without_gear(*held), []
    party = _recount(party, held, counted)
    return put(party, *(line.but(stowage=Stowage.PACKED) for line in loot))


def _is_supply(line: Gear) -> bool:
    return bool(line.food or line.capacity) or line.use in (Use.TORCH, Use.OIL)


def _recount(party: Party, held: list[Gear], coming: list[Gear]) -> Party:
    """A line of the same name is counted anew, so that importing twice doubles nothing."""
    if any(map(_is_worn_armor, coming)):
        held = [e.but(stowage=Stowage.PACKED) if _is_worn_armor(e) else e for e in held]
        party = party.with_gear(*held)
    namesakes: dict[str, tuple[list[Gear], list[Gear]]] = defaultdict(lambda: ([], []))
    for side, lines in enumerate((held, coming)):
        for line in lines:
            namesakes[line.name.casefold()][side].append(line)
    pairs = [pair for old, new in namesakes.values() if new for pair in zip_longest(old, new)]
    party = party.without_gear(*(old for old, new in pairs if new is None))
    party = party.with_gear(*(_recounted(old, new) for old, new in pairs if old and new))
    return put(party, *(new for old, new in pairs if old is None))


def _is_worn_armor(line: Gear) -> bool:
    return line.armor is not Armor.NONE and line.stowage is Stowage.WORN


def _recounted(old: Gear, new: Gear) -> Gear:
    """What the GM has said that a thing does stays as it is."""
    return old.but(
        quantity=new.quantity,
        usual=max(old.usual, new.usual),
        weight=new.weight or old.weight,
        stowage=old.stowage if new.armor is Armor.NONE else new.stowage,
        eaten=new.eaten,
        water=new.water if new.capacity else old.water,
    ).clamped()
