"""The rest of a day, of which a part has been posted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from campaign.history.readers.days import DayTold
from campaign.history.readers.tellings import Audience, Telling
from campaign.models.posts import PostedDay
from campaign.posts.coverage import as_posted, digests_of, is_outdated
from campaign.posts.new_narration import changes_to
from campaign.words import Line, RollExplanation
from campaign.words.paragraph.days import later_paragraph
from rules.state.events import Event
from rules.state.events.party import Corrected
from rules.state.meetings import Record
from rules.state.secrets import known_of_each, with_legs_joined


@dataclass(frozen=True)
class Sequel:
    """It `is_revised` if it takes the place of something that was posted."""

    day: DayTold
    is_revised: bool
    narration: str
    gist: str
    weather: str
    story: Sequence[Line]
    ledger: Sequence[Line]
    explanations: Sequence[RollExplanation]

    @property
    def is_untouched(self) -> bool:
        return self.day.is_untouched

    @property
    def title(self) -> str:
        return f"Day {self.day.number:,}, {'revised' if self.is_revised else 'continued'}"


def sequel_to(posted: PostedDay, day: DayTold) -> Sequel | None:
    """None if nothing is new. Of a step that has changed, the story is told again whole."""
    if as_posted(day) == posted:
        return None
    records = [log.stored.decoded() for log in day.standing]
    known = known_of_each(records, hide_dcs=day.game.campaign.sharing.hides_dcs)
    new = _unposted(known, posted, day)
    is_revised = any(new) and is_outdated(posted, day)
    retold = [
        whole if is_revised and part else part for whole, part in zip(known, new, strict=True)
    ]
    details, outline = _telling(records, new), _telling(records, retold)
    logs = zip(day.standing, known, retold, strict=True)
    was_under_way = any(log.entry.is_step and whole != part for log, whole, part in logs)
    story = later_paragraph(outline.happenings) if was_under_way else outline.story
    narration = changes_to(day.narration, posted.narration).added
    if not (narration or story or details.ledger or details.explanations):
        return None
    return Sequel(
        day,
        is_revised,
        narration,
        outline.gist,
        details.weather,
        story,
        details.ledger,
        details.explanations,
    )


def _unposted(known: list[list[Event]], posted: PostedDay, day: DayTold) -> list[list[Event]]:
    """Of events that are alike, the earlier were posted."""
    left, unposted = Counter(posted.events), []
    for events, digests in zip(known, digests_of(day).by_log, strict=True):
        new = []
        for event, digest in zip(events, digests, strict=True):
            left[digest] -= 1
            if left[digest] < 0:
                new.append(event)
        unposted.append([] if _is_told_later(events, day.number) else new)
    return unposted


def _is_told_later(events: Sequence[Event], day: int) -> bool:
    """A correction is also logged on the day that it was made."""
    return any(isinstance(event, Corrected) and event.made_on != day for event in events)


def _telling(records: Sequence[Record], known: Sequence[Sequence[Event]]) -> Telling:
    """The secrets are out already, so none is left for an audience to be spared."""
    return Telling([Record(with_legs_joined(records, known))], Audience.GM)
