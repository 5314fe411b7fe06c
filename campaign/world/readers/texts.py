"""Locations' long texts. A page reads only those that it shows."""

from collections.abc import Iterable, Iterator, Mapping

from campaign.models import LocationText
from campaign.web.game import Game
from rules.world.atlas import Location

_BATCH = 200


def read_private_texts(game: Game, locations: Iterable[Location]) -> dict[int, str]:
    """By number, for those that have one. A player gets none."""
    return {} if game.seat else _read(game, {each.number: each.secret_digest for each in locations})


def read_shown_texts(game: Game, locations: Iterable[Location]) -> dict[int, str]:
    """By number, what the GM has shown to players of each."""
    return _read(game, {each.number: each.shown_digest for each in locations})


def read_every_text(game: Game) -> Iterator[tuple[str, str]]:
    """For the GM's search: each with its digest, and a few in memory at a time."""
    rows = LocationText.objects.filter(map__campaign=game.campaign)
    return rows.values_list("digest", "text").iterator(_BATCH)


def _read(game: Game, digests: Mapping[int, str]) -> dict[int, str]:
    if not (wanted := {*digests.values()} - {""}):
        return {}
    rows = LocationText.objects.filter(map__campaign=game.campaign, digest__in=wanted)
    texts = dict(rows.values_list("digest", "text"))
    return {number: texts[digest] for number, digest in digests.items() if digest in texts}
