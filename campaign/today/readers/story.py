"""What came of the last step, and the days before it."""

from dataclasses import dataclass

from campaign.history.readers.days import DayTold
from campaign.history.readers.journal import read_recent_days
from campaign.today.readers.encounters import Interruption, read_interruption
from campaign.today.readers.stops import Stop, read_stop
from campaign.web.game import Game

_DAYS_TOLD = 4


@dataclass(frozen=True)
class Story:
    """`result` is the day of the latest step, and `since` is today if it has had only edits."""

    result: DayTold
    since: DayTold | None
    before: list[DayTold]
    interruption: Interruption | None
    stop: Stop | None = None

    @property
    def days(self) -> list[DayTold]:
        """The latest first."""
        return [self.result, *self.before]


def read_story(game: Game) -> Story:
    today, *before = read_recent_days(game, _DAYS_TOLD)
    if game.party.today.steps or not before:
        stop = read_stop(game, today.telling.happenings)
        return Story(today, None, before, read_interruption(game), stop)
    return Story(before[0], today if today.logs or today.write_up else None, before[1:], None)
