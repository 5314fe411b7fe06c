"""Changing a cave's layout, without pulling it out from under anyone."""

from collections.abc import Callable

from rules.caving.caves import Cave, Chamber, Passage
from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.state.party import Party


def with_passage(
    cave: Cave, drawn: Passage, party: Party, new_number: Callable[[], int]
) -> tuple[Cave, Passage]:
    """Add a passage, or replace the one with its number. Its ends are matched by name."""
    old = next((each for each in cave.passages if each.number == drawn.number), None)
    if old is None and len(cave.passages) >= limits.PASSAGES:
        raise Refused(f"A cave can have at most {limits.PASSAGES} passages.")
    if old and old.feet != drawn.feet and _is_occupied(party, old.number):
        raise BadValue("feet", "Someone is inside. Change the length once they are out.")
    kept = {drawn.start.name.casefold(), drawn.end.name.casefold()}
    if len(kept) == 1:
        raise BadValue("end", "A passage joins two different places.")
    others = cave.but(passages=tuple(each for each in cave.passages if each is not old))

    def chamber(name: str, was: Chamber | None) -> Chamber:
        if known := _named(others, name) or _named(cave, name):
            return known if known in others.chambers else known.but(name=name)
        # A new name for a chamber that no other passage reaches is a renaming.
        if was and was not in others.chambers and was.name.casefold() not in kept:
            return was.but(name=name)
        return Chamber(new_number(), name)

    passage = drawn.but(
        number=drawn.number if old else new_number(),
        cave=cave.number,
        start=chamber(drawn.start.name, old.start if old else None),
        end=chamber(drawn.end.name, old.end if old else None),
    )
    if old and old.ends != passage.ends and _is_occupied(party, old.number):
        field = "end" if old.ends[0] == passage.ends[0] else "start"
        raise BadValue(field, "Someone is inside. Change where it leads once they are out.")
    passages = {each.number: each for each in (*cave.passages, passage)}
    return _rebuilt(cave, tuple(passages.values()), party), passage


def without_passage(cave: Cave, number: int, party: Party) -> Cave:
    return _rebuilt(cave, tuple(each for each in cave.passages if each.number != number), party)


def with_chamber_named(cave: Cave, number: int, name: str) -> Cave:
    if (known := _named(cave, name)) and known.number != number:
        raise BadValue("name", f"The cave already has a place named {known.name}.")

    def renamed(chamber: Chamber) -> Chamber:
        return chamber.but(name=name) if chamber.number == number else chamber

    passages = (e.but(start=renamed(e.start), end=renamed(e.end)) for e in cave.passages)
    return cave.but(passages=tuple(passages))


def with_chamber_notes(cave: Cave, number: int, notes: str) -> Cave:
    every = cave.chamber_notes | {number: notes}
    return cave.but(chamber_notes={n: text for n, text in every.items() if text})


def require_empty(cave: Cave, party: Party) -> None:
    _rebuilt(cave, (), party)
    if party.today.site == cave.number:
        raise Refused(f"The party is at {cave.name}. Leave it first.")


def _named(cave: Cave, name: str) -> Chamber | None:
    return next((each for each in cave.chambers if each.name.casefold() == name.casefold()), None)


def _is_occupied(party: Party, place: int) -> bool:
    return any(each.spot.place == place for each in party.roster)


def _rebuilt(cave: Cave, passages: tuple[Passage, ...], party: Party) -> Cave:
    rebuilt = cave.but(passages=passages)
    kept = rebuilt.place_names
    gone = {n: name for n, name in cave.place_names.items() if n not in kept}
    inside = [(each.name, each.spot) for each in party.roster]
    for name, spot in inside + [(line.name, line.lies) for line in party.gear if line.lies]:
        if spot.place in gone:
            raise Refused(f"{name} is in {gone[spot.place]}, which would be gone. Move them first.")
    return rebuilt.but(chamber_notes={n: e for n, e in cave.chamber_notes.items() if n in kept})
