from collections.abc import Iterable, Sequence

from campaign.words.lines import Line, RollExplanation, SharedLine, TallyLine, Tone, describe
from campaign.words.paragraph.days import paragraph
from campaign.words.paragraph.happenings import Happenings
from rules.core.dice import Face
from rules.state.events import Event
from rules.state.events.travel import as_last_described
from rules.state.meetings import Record
from rules.state.secrets import known_to_players


def tell(events: Iterable[Event]) -> list[Line | RollExplanation]:
    told: list[Line | RollExplanation] = []
    for event in as_last_described(events).values():
        for line in describe(event):
            is_folded = isinstance(line, SharedLine) and _shared(told, line)
            if not (is_folded or (isinstance(line, TallyLine) and _tallied(told, line))):
                told.append(line)
    return told


def headline(events: Sequence[Event]) -> str:
    return next((line.text for line in tell(events) if isinstance(line, Line)), "An edit.")


def faces_in(events: Iterable[Event]) -> dict[str, Face]:
    explanations = (line for line in tell(events) if isinstance(line, RollExplanation))
    return {key: face for explanation in explanations for key, face in explanation.faces.items()}


def searchable(texts: Iterable[str]) -> str:
    """Folded here, because SQLite ignores case only in ASCII."""
    return "\n".join(texts).casefold().replace("’", "'")


def searchable_by_players(records: Sequence[Record]) -> str:
    """With no DCs, since the GM may yet hide them."""
    known = known_to_players(records, hide_dcs=True)
    return searchable(_on_the_page([*paragraph(Happenings(known)), *tell(known)]))


def searchable_by_gms(events: Sequence[Event], earlier: Sequence[Event] = ()) -> str:
    """The lines of these events, and the paragraph that they make with the day's `earlier`."""
    story = paragraph(Happenings([*earlier, *events]))
    return searchable(line.text for line in [*story, *tell(events)])


def _on_the_page(told: Iterable[Line | RollExplanation]) -> list[str]:
    return [e.text for e in told if not (isinstance(e, Line) and e.tone is Tone.BOOKKEEPING)]


def _tallied(told: list[Line | RollExplanation], line: TallyLine) -> bool:
    for place, earlier in enumerate(told):
        if isinstance(earlier, TallyLine) and earlier.is_like(line):
            told[place] = earlier.joined(line)
            return True
    return False


def _shared(told: list[Line | RollExplanation], deed: SharedLine) -> bool:
    """Fold a deed into a like one just before it, if that keeps each member's deeds in order."""
    for place in reversed(range(len(told))):
        earlier = told[place]
        if isinstance(earlier, RollExplanation):
            continue
        if not isinstance(earlier, SharedLine) or set(earlier.people) & set(deed.people):
            break
        if (earlier.verbs, earlier.rest) == (deed.verbs, deed.rest):
            told[place] = earlier.joined(deed)
            return True
    return False
