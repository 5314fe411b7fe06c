"""Locations' long texts. A page reads only those that it shows."""

from collections.abc import Iterable, Mapping

from campaign.models import LocationText
from campaign.web.game import Game
from rules.world.atlas import Location


def read_private_texts(game: Game, locations: Iterable[Location]) -> dict[int, str]:
    """By number, for those that have one. A player gets none."""
    return {} if game.seat else _read(game, {each.number: each.secret_digest for each in locations})


def read_shown_texts(game: Game, locations: Iterable[Location]) -> dict[int, str]:
    """By number, what the GM has shown to players of each."""
    return _read(game, {each.number: each.shown_digest for each in locations})


def _read(game: Game, digests: Mapping[int, str]) -> dict[int, str]:
    rows = LocationText.objects.filter(map__campaign=game.campaign)
    texts = dict(rows.filter(digest__in={*digests.values()} - {""}).values_list("digest", "text"))
    return {number: texts[digest] for number, digest in digests.items() if digest in texts}
