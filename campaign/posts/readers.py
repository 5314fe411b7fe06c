"""What goes into a post. It is always what players may know, whoever asks."""

from collections.abc import Collection, Iterable, Iterator

from django.db.models import Q

from campaign.history.readers.days import DayTold, tell_days
from campaign.history.readers.stretches import QuietStretch, with_quiet_stretches
from campaign.posts.blocks import Block, Bullets, Fold, Heading, Narration, Prose
from campaign.web.game import Game
from campaign.words.lines import Line
from rules.core.errors import Refused
from rules.state.events.party import Corrected


def days(game: Game, first: int, last: int, folds: Collection[str]) -> Iterator[Block]:
    logs = game.campaign.logs.all()
    each_day = reversed(tell_days(game, range(first, last + 1), logs, for_players=True))
    for told in with_quiet_stretches(each_day):
        if isinstance(told, QuietStretch):
            yield _heading(told.title, told.date, told.gist)
            yield _paragraph(told.story)
            for day in told.days:
                yield from _folds(day, folds, f", day {day.number:,}")
        elif told.ledger or told.story or told.narration:
            yield _heading(f"Day {told.number:,}", told.date, told.gist, told.weather)
            yield from _body(told, folds)


def crossing(game: Game, number: int, folds: Collection[str]) -> Iterator[Block]:
    """The steps in one passage on the last day that it had any."""
    in_it = Q()
    for path in ("crossing__passage", "rescue__passage", "passage"):
        in_it |= Q(**{f"entry__inputs__{path}__number": number})
    logs = game.campaign.logs.filter(in_it, entry__undone_by="")
    if (latest := logs.order_by("day").last()) is None:
        raise Refused("Nobody has been in this passage yet, so there is nothing to post.")
    yield Heading(f"Day {latest.day:,} · {game.passage(number).title}")
    (day,) = tell_days(game, [latest.day], logs, for_players=True)
    yield from _body(day, folds)


def correction(game: Game, number: int) -> Iterator[Block]:
    logs = game.campaign.logs.filter(entry__number=number, entry__undone_by="")
    made = logs.order_by("day").last()
    if made is None or not any(isinstance(event, Corrected) for event in made.events):
        raise Refused("That correction has been undone.")
    yield Heading("A correction")
    (day,) = tell_days(game, [made.day], logs, for_players=True)
    yield Bullets([line.text for line in day.ledger])


def _heading(*parts: str) -> Heading:
    return Heading(" · ".join(filter(None, parts)))


def _paragraph(story: Iterable[Line]) -> Prose:
    return Prose(" ".join(line.text for line in story))


def _body(day: DayTold, folds: Collection[str]) -> Iterator[Block]:
    if day.narration:
        yield Narration(day.narration, day.is_untouched)
    if day.story:
        yield _paragraph(day.story)
    elif day.ledger and "ledger" not in folds:
        yield _paragraph(day.ledger)
    yield from _folds(day, folds)


def _folds(day: DayTold, wanted: Collection[str], suffix: str = "") -> Iterator[Fold]:
    for name, lines in (("ledger", day.ledger), ("rolls", day.explanations)):
        if lines and name in wanted:
            yield Fold(name.capitalize() + suffix, [line.text for line in lines])
