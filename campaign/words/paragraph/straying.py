"""A day off course. Players' days have only the finding of the way."""

from collections.abc import Iterator

from campaign.words.lines import Line, Tone
from campaign.words.paragraph.happenings import Happenings
from campaign.words.straying import bearings_found, how_far_out, true_heading
from rules.state.events.straying import BearingsFound, Strayed, Veered, WayChecked

_STRAYED = "Without knowing it, the party strayed"


def strayings(day: Happenings) -> Iterator[Line]:
    if not day.has(Strayed, Veered, BearingsFound):
        return
    events = [each for each in day.events if isinstance(each, Strayed | Veered | BearingsFound)]
    for event in dict.fromkeys(events):
        if isinstance(event, BearingsFound):
            yield Line(bearings_found(event, past=True), Tone.ALERT)
        elif isinstance(event, Veered):
            heading = true_heading(event.meant, event.veer)
            yield Line(f"Without knowing it, the party headed {heading}.", Tone.BAD)
        elif event == events[-1] and event.feet:
            where = f"hex {event.hex}, {how_far_out(event)} where it thought it was"
            kept_its_course = all(each.veer is None for each in day.of(WayChecked))
            opening = "Still astray, the party got" if kept_its_course else _STRAYED
            yield Line(f"{opening} to {where}.", Tone.BAD)
