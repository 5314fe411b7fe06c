"""What becomes of a sheet’s gear and coins, and of what its holder has already."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from rules.intake.sheets import GearListing, ImportedSheet, ImportOptions
from rules.party.coinage import Holder, coins_in, with_coins
from rules.party.inventory import put
from rules.party.namesakes import singular
from rules.state.gear import Armor, Gear, Stowage, Use
from rules.state.party import Party


@dataclass(frozen=True)
class Delivery:
    """A sheet's gear on its way to a holder. `earlier` counts what imports gave them before."""

    party: Party
    holder: int | None
    sheet: ImportedSheet
    earlier: Mapping[str, int]
    terms: ImportOptions

    @cached_property
    def held(self) -> list[Gear]:
        """With the lines that have run out, and those that they have put down."""
        own = (each for each in self.party.gear if each.holder == self.holder)
        return [each for each in own if not (each.is_lost or each.cache)]

    @property
    def is_loot(self) -> bool:
        return self.sheet.listing is GearListing.COUNTED and self.terms.adding

    @property
    def replaces_all(self) -> bool:
        return self.sheet.listing is GearListing.WHOLE and not self.terms.keeping

    @property
    def keeps_supplies(self) -> bool:
        """Someone who has never had any gear has no supplies to keep."""
        has_had_gear = bool(self.held or self.earlier)
        return self.terms.keeping and has_had_gear and self.sheet.listing is not GearListing.COUNTED

    @cached_property
    def changed_in_play(self) -> list[Gear]:
        """Lines that the file has as it did last time, but were since given, renamed or used."""
        if not self.terms.keeping or self.sheet.is_only_gear or self.sheet.is_exact:
            return []
        listed, held = counts(self.sheet.gear), counts(self.held)
        names = {name for name, count in listed.items() if self.earlier.get(name) == count}
        changed = {name for name in names if held[name] != listed[name]}
        return [e for e in self.sheet.gear if e.name.casefold() in changed and not _is_supply(e)]

    @cached_property
    def lines(self) -> list[Gear]:
        changed = set(self.changed_in_play)
        return [
            self._dated(each.but(holder=self.holder, name=self._name_of(each)))
            for each in self.sheet.gear
            if each not in changed and not (self.keeps_supplies and _is_supply(each))
        ]

    def _name_of(self, line: Gear) -> str:
        """In a gear list, "Torches" means their "Torch", unless they have both."""
        if not self.sheet.is_only_gear or self.sheet.is_exact:
            return line.name
        return self._names_not_listed.get(singular(line.name), line.name)

    @cached_property
    def _names_not_listed(self) -> dict[str, str]:
        """Of what they hold, by the singular."""
        listed = counts(self.sheet.gear)
        matched = {singular(each.name) for each in self.held if each.name.casefold() in listed}
        return {key: each.name for each in self.held if (key := singular(each.name)) not in matched}

    def _dated(self, line: Gear) -> Gear:
        """Food has the days left that it had when it was counted, unless they have it still."""
        if line.keeps_until is None or self.sheet.counted_on is None:
            return line
        if (line.name, line.keeps_until) in self._dates_held:
            return line
        days_left = max(0, line.keeps_until - self.sheet.counted_on)
        return line.but(keeps_until=self.party.day + days_left)

    @cached_property
    def _dates_held(self) -> set[tuple[str, int | None]]:
        return {(each.name, each.keeps_until) for each in self.held}


def counts(lines: Iterable[Gear]) -> Counter[str]:
    """By name, in lower case."""
    counted = Counter[str]()
    for line in lines:
        counted[line.name.casefold()] += line.quantity
    return counted


def with_listed_coins(holder: Holder, deliveries: Sequence[Delivery]) -> Holder:
    """Coins in a list recount the purse, as its other lines recount the gear."""
    taken = (each for each in deliveries if not (each.keeps_supplies and holder.purse))
    lists = [each for each in taken if each.sheet.coins is not None]
    if not lists:
        return holder
    copper = sum(each.sheet.coins or 0 for each in lists)
    count = sum(each.sheet.coins_listed for each in lists)
    if all(each.is_loot for each in lists):
        copper, count = copper + holder.purse, count + coins_in(holder)
    return with_coins(holder.but(purse=copper), count)


def equip(party: Party, deliveries: Sequence[Delivery]) -> Party:
    """The deliveries are all to one holder."""
    held, recounts = deliveries[0].held, [each for each in deliveries if not each.is_loot]
    if any(each.replaces_all for each in deliveries):
        party, held = party.without_gear(*held), []
    counted = [line for each in recounts for line in each.lines]
    party = _recount(party, held, counted, exactly=all(each.sheet.is_exact for each in recounts))
    loot = (line for each in deliveries if each.is_loot for line in each.lines)
    return put(party, *(line.but(stowage=Stowage.PACKED) for line in loot))


def _is_supply(line: Gear) -> bool:
    return bool(line.food or line.capacity) or line.use in (Use.TORCH, Use.OIL)


def _recount(party: Party, held: list[Gear], coming: list[Gear], *, exactly: bool) -> Party:
    """A line of the same name is counted anew, so that importing twice doubles nothing."""
    if any(map(_is_worn_armor, coming)):
        held = [e.but(stowage=Stowage.PACKED) if _is_worn_armor(e) else e for e in held]
        party = party.with_gear(*held)
    olds, news = _by_name(held), _by_name(coming)
    names = [name for name in olds | news if name in news]
    pairs = [pair for name in names for pair in zip_longest(olds.get(name, ()), news[name])]
    renewed = _replaced if exactly else _recounted
    party = party.without_gear(*(old for old, new in pairs if new is None))
    party = party.with_gear(*(renewed(old, new).clamped() for old, new in pairs if old and new))
    return put(party, *(new for old, new in pairs if old is None))


def _by_name(lines: Iterable[Gear]) -> dict[str, list[Gear]]:
    by_name = defaultdict(list)
    for line in lines:
        by_name[line.name.casefold()].append(line)
    return dict(by_name)


def _is_worn_armor(line: Gear) -> bool:
    return line.armor is not Armor.NONE and line.stowage is Stowage.WORN


def _replaced(old: Gear, new: Gear) -> Gear:
    """An export tells all but where a thing lies, how it burns and how it travels."""
    return new.but(
        conveyance=old.conveyance,
        number=old.number,
        lies=old.lies,
        to_take_up=old.to_take_up,
        fuel=old.fuel,
        lit=old.lit,
    )


def _recounted(old: Gear, new: Gear) -> Gear:
    """What the GM has said that a thing does stays as it is."""
    tagged = new if new.tags and not old.tags else old
    return old.but(
        tags=tagged.tags,
        covers=tagged.covers,
        quantity=new.quantity,
        usual=max(old.usual, new.usual),
        weight=new.weight or old.weight,
        stowage=old.stowage if new.armor is Armor.NONE else new.stowage,
        per_slot=old.per_slot if new.per_slot is None else new.per_slot,
        treasure=old.treasure or new.treasure,
        eaten=new.eaten,
        keeps_until=new.keeps_until or old.keeps_until,
        water=new.water if new.capacity else old.water,
    )
