"""Locations' long texts, which are stored apart from the map that every page reads.

A text is known by its digest and never altered, so the way back from an edit needs no copy of it.
"""

from collections.abc import Iterable
from hashlib import blake2b

from campaign.models import LocationText, Map
from campaign.models.world import MapChange
from rules.core import limits
from rules.core.errors import Refused
from rules.world.atlas import Atlas, Location

_BATCH = 200


def digest_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest() if text else ""


def store(row: Map, texts: Iterable[str]) -> None:
    rows = (LocationText(map=row, digest=digest_of(text), text=text) for text in texts if text)
    LocationText.objects.bulk_create(rows, batch_size=_BATCH, ignore_conflicts=True)


def with_secrets_stored(row: Map, atlas: Atlas) -> Atlas:
    """The atlas with a digest in place of each private text that it has brought along."""
    brought = [each for each in atlas.locations if each.secret]
    for each in brought:
        if len(each.secret) > limits.SECRET_LENGTH:
            most = f"{limits.SECRET_LENGTH:,} characters"
            raise Refused(f"The text for hex {each.hex} is longer than {most}.")
    store(row, (each.secret for each in brought))
    return atlas.but(locations=tuple(map(_with_digest, atlas.locations)))


def digests_in(atlas: Atlas, changes: Iterable[MapChange]) -> set[str]:
    """Those of the texts that the map has, or that one of these changes would bring back."""
    locations = (*atlas.locations, *(each for change in changes for each in change.locations))
    digests = {digest for each in locations for digest in (each.secret_digest, each.shown_digest)}
    return digests - {""}


def delete_unused(row: Map) -> None:
    """It is for a map with nothing to redo."""
    stored = set(row.texts.values_list("digest", flat=True))
    unused = sorted(stored - digests_in(row.atlas, row.changes)) if stored else []
    for start in range(0, len(unused), _BATCH):
        row.texts.filter(digest__in=unused[start : start + _BATCH]).delete()


def _with_digest(location: Location) -> Location:
    if not location.secret:
        return location
    return location.but(secret="", secret_digest=digest_of(location.secret))
