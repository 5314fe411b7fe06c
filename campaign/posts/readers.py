"""What goes into a post. It is always what players may know, whoever asks."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from django.db.models import Q

from campaign.history.readers.days import DayTold, tell_days
from campaign.history.readers.stretches import QuietStretch, with_quiet_stretches
from campaign.posts.blocks import Block, Fold, Heading, Narration, Prose
from campaign.posts.sequels import Sequel
from campaign.web.game import Game
from campaign.words.lines import Line, footnotes
from rules.core.errors import Refused
from rules.state.events.party import Corrected


def public_days(game: Game, numbers: Iterable[int]) -> list[DayTold]:
    """The earliest first."""
    return tell_days(game, numbers, game.campaign.logs.all(), for_players=True)[::-1]


def days(each_day: Iterable[DayTold], folds: Collection[str]) -> Iterator[Block]:
    for told in with_quiet_stretches(each_day):
        if isinstance(told, QuietStretch):
            yield heading(told.title, told.date, told.gist)
            yield _paragraph(told.story)
            for day in told.days:
                yield from _folds(day, folds, f", day {day.number:,}")
        elif told.has_text:
            yield heading(f"Day {told.number:,}", told.date, told.gist, told.weather)
            yield from body(told, folds)


def crossing(game: Game, number: int) -> DayTold:
    """The steps in one passage on the last day that it had any."""
    in_it = Q()
    for path in ("crossing__passage", "rescue__passage", "passage"):
        in_it |= Q(**{f"entry__inputs__{path}__number": number})
    logs = game.campaign.logs.standing().filter(in_it)
    if (latest := logs.order_by("day").last()) is None:
        raise Refused("Nobody has been in this passage yet, so there is nothing to post.")
    (day,) = tell_days(game, [latest.day], logs, for_players=True)
    return day


def correction(game: Game, number: int) -> DayTold:
    logs = game.campaign.logs.standing().filter(entry__number=number)
    made = logs.order_by("day").last()
    if made is None or not any(isinstance(event, Corrected) for event in made.events):
        raise Refused("That correction has been undone.")
    (day,) = tell_days(game, [made.day], logs, for_players=True)
    return replace(day, write_up=None)


def heading(*parts: str) -> Heading:
    return Heading(" · ".join(filter(None, parts)))


def _paragraph(story: Iterable[Line]) -> Prose:
    return Prose(" ".join(line.text for line in story))


def body(day: DayTold | Sequel, folds: Collection[str]) -> Iterator[Block]:
    if day.narration:
        yield Narration(day.narration, day.is_untouched)
    if day.story:
        yield _paragraph(day.story)
    elif day.ledger and "ledger" not in folds:
        yield _paragraph(day.ledger)
    yield from _folds(day, folds)


def _folds(day: DayTold | Sequel, wanted: Collection[str], suffix: str = "") -> Iterator[Fold]:
    for name, lines in (("ledger", day.ledger), ("rolls", day.explanations)):
        if lines and name in wanted:
            yield Fold(name.capitalize() + suffix, [line.text for line in lines] + footnotes(lines))
