"""What the party has been through underground, which is all that players see of a cave."""

from rules.caving.caves import OPEN_AIR, Cave, Chamber, Passage
from rules.state.party import Party

UNEXPLORED = "Unexplored"


def exploring(party: Party, *places: int) -> Party:
    """The party, having been in those chambers or right through those passages."""
    new = set(places) - {OPEN_AIR.number, *party.explored}
    return party.but(explored=tuple(sorted({*party.explored, *new}))) if new else party


def known_places(party: Party) -> set[int]:
    """Wherever someone stands is known too, as they may have gone in before this was kept."""
    stood = (each.crawl.entrance if each.crawl else each.spot for each in party.roster)
    return {OPEN_AIR.number, *party.explored, *(spot.place for spot in stood)}


def known_chambers(cave: Cave, party: Party) -> list[Chamber]:
    known = known_places(party)
    return [each for each in cave.chambers if each.number in known]


def known_passages(cave: Cave, party: Party) -> list[Passage]:
    """Without notes. Until someone comes out of one, it leads to a chamber that is no other."""
    known = known_places(party)
    entrances = {each.spot.place: each.crawl.entrance.place for each in party.roster if each.crawl}
    passages = []
    for passage in cave.passages:
        if passage.number in known:
            passages.append(_with_only(known, passage))
        elif passage.number in entrances:
            passages.append(_with_only({entrances[passage.number]}, passage))
    return passages


def _with_only(chambers: set[int], passage: Passage) -> Passage:
    """Any other end gets a negative number of its own, so that no two are seen to be one."""
    start, end = (
        each if each.number in chambers else Chamber(-2 * passage.number - side, UNEXPLORED)
        for side, each in enumerate((passage.start, passage.end))
    )
    return passage.but(start=start, end=end, notes="")
