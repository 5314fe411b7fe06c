"""Several sheets that tell of one character, made into one."""

from collections.abc import Iterable, Sequence

import msgspec

from campaign.parsing.text import Unreadable
from campaign.transfer.files.party.conveyances import as_a_mount
from campaign.transfer.files.party.names import named_in
from campaign.transfer.files.party.things import require_few_lines
from rules.core import limits
from rules.intake.sheets import GearListing, ImportedSheet, most_lines
from rules.systems.games import SYSTEMS_BY_KEY
from rules.systems.system import GameSystem


def joined(sheets: Iterable[ImportedSheet], game: GameSystem | None = None) -> list[ImportedSheet]:
    """Where several files name one character, the later adds to the earlier."""
    named: dict[str, ImportedSheet] = {}
    # A roster sets the order of the party, even if a gear list comes before it.
    for sheet in sorted(sheets, key=lambda each: each.is_only_gear):
        earlier = named.get(sheet.name.casefold())
        named[sheet.name.casefold()] = _overlaid(earlier, sheet) if earlier else sheet
    if len(named) > limits.CHARACTERS + 1:
        raise Unreadable(f"Those name over {limits.CHARACTERS} members, the most there can be.")
    distinct = [
        as_a_mount(each, (game or SYSTEMS_BY_KEY[each.game]).catalog) for each in named.values()
    ]
    require_few_lines(sum(len(each.gear) for each in distinct), most_lines(distinct))
    return distinct


def likely_owner(lot: ImportedSheet, sheets: Sequence[ImportedSheet]) -> int | None:
    """The place of the sheet whose character is named in a label such as "Ash’s pack"."""
    if lot.is_exact or not lot.is_only_gear:
        return None
    return named_in(lot.name, ["" if each.is_only_gear else each.name for each in sheets])


def with_lot(owner: ImportedSheet, lot: ImportedSheet) -> ImportedSheet:
    if owner.listing is GearListing.COUNTED:
        coins = (owner.coins or 0) + (lot.coins or 0)
        count = owner.coins_listed + lot.coins_listed
        lot = lot.but(
            gear=owner.gear + lot.gear, coins=coins or None, coin_count=count if coins else None
        )
    return _overlaid(owner, lot)


def with_likely_owners(sheets: Sequence[ImportedSheet]) -> list[ImportedSheet]:
    remaining = dict(enumerate(sheets))
    for place, lot in enumerate(sheets):
        if (owner := likely_owner(lot, sheets)) is not None:
            remaining[owner] = with_lot(remaining[owner], remaining.pop(place))
    return list(remaining.values())


def _overlaid(earlier: ImportedSheet, later: ImportedSheet) -> ImportedSheet:
    both = sorted(earlier.facts.keys() & later.facts.keys())
    ours, theirs = (msgspec.json.encode([e.facts[name] for name in both]) for e in (earlier, later))
    clash = ["Two files differ on this character, and the later one stands."]
    recounted = {line.name.casefold() for line in later.gear}
    kept = tuple(each for each in earlier.gear if each.name.casefold() not in recounted)
    return earlier.but(
        facts=earlier.facts | later.facts,
        guesses=earlier.guesses | later.guesses,
        totals=tuple(dict(earlier.totals + later.totals).items()),
        passive=later.passive or earlier.passive,
        lands=later.lands or earlier.lands,
        gear=kept + later.gear,
        coins=earlier.coins if later.coins is None else later.coins,
        coin_count=earlier.coin_count if later.coins is None else later.coin_count,
        listing=max(earlier.listing, later.listing, key=list(GearListing).index),
        is_exact=(later.is_exact or not later.gear) and (earlier.is_exact or not kept),
        counted_on=later.counted_on or earlier.counted_on,
        is_person=earlier.is_person or later.is_person,
        remarks=tuple(
            dict.fromkeys((*earlier.remarks, *later.remarks, *(clash if ours != theirs else ())))
        ),
    )
