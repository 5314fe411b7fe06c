from collections.abc import Iterable, Sequence

from campaign.words.lines import Deed, Line, Working, describe
from rules.dice import Face
from rules.events import Event
from rules.events.travel import EncounterBegan, ThreatNamed


def tell(events: Iterable[Event]) -> list[Line | Working]:
    told: list[Line | Working] = []
    for event in _with_threats_named(events):
        for line in describe(event):
            if not (isinstance(line, Deed) and _shared(told, line)):
                told.append(line)
    return told


def headline(events: Sequence[Event]) -> str:
    return next((line.text for line in tell(events) if isinstance(line, Line)), "An edit.")


def faces_in(events: Iterable[Event]) -> dict[str, Face]:
    workings = (line for line in tell(events) if isinstance(line, Working))
    return {key: face for working in workings for key, face in working.faces.items()}


def searchable(texts: Iterable[str]) -> str:
    """Folded here, because SQLite ignores case only in ASCII."""
    return "\n".join(texts).casefold().replace("’", "'")


def _shared(told: list[Line | Working], deed: Deed) -> bool:
    """Fold a deed into a like one just before it, if that keeps each member's deeds in order."""
    for place in reversed(range(len(told))):
        earlier = told[place]
        if isinstance(earlier, Working):
            continue
        if not isinstance(earlier, Deed) or set(earlier.people) & set(deed.people):
            break
        if (earlier.verbs, earlier.rest) == (deed.verbs, deed.rest):
            told[place] = earlier.joined(deed)
            return True
    return False


def _with_threats_named(events: Iterable[Event]) -> list[Event]:
    """Tell an encounter once, as the GM last described it."""
    told: list[Event] = []
    began = None
    for event in events:
        if isinstance(event, ThreatNamed) and began is not None:
            told[began] = EncounterBegan(event.encounter)
            continue
        if isinstance(event, EncounterBegan):
            began = len(told)
        told.append(event)
    return told
