"""The line under a passage's picture."""

from campaign import words
from campaign.history.readers.days import DayTold
from campaign.words import Line
from rules.state.events import caving, sites

_UNDERGROUND = (
    caving.Doused,
    caving.Freed,
    caving.Lit,
    caving.Moved,
    caving.PacksSettled,
    caving.PickedUp,
    caving.RopeRigged,
    caving.Stopped,
    caving.Stretched,
    caving.TurnedBack,
    caving.Waited,
    sites.TurnPassed,
)


def latest_underground(day: DayTold) -> list[Line]:
    """What the day's last action in a cave came to, whatever has been done since."""
    for log in reversed(day.logs):
        if any(isinstance(event, _UNDERGROUND) for event in log.events):
            return [each for each in words.tell(log.events) if isinstance(each, Line)]
    return []
