"""Whether the parts of a campaign file fit together. One that was edited by hand may not."""

from collections.abc import Sequence

from campaign.journal.changes import applied
from campaign.journal.edits import decode_edit
from campaign.journal.steps import decode_step
from campaign.models.journal import Change
from campaign.models.world import MapChange
from campaign.transfer.actions.archive_bounds import require_bounds
from campaign.transfer.files.archive import Archive, SavedEntry, SavedMap
from campaign.world.actions import texts
from campaign.world.drawing import pictures
from rules.core import limits


def require_sound(archive: Archive, jpegs: Sequence[bytes]) -> None:
    """ValueError, or what reading a value raises, says why not."""
    party = archive.party
    if len(party.roster) > limits.CHARACTERS or len(party.gear) > limits.GEAR_LINES_IN_PLAY:
        raise ValueError("it has more members or gear than a party can")
    if not archive.ruleset.ruleset.terrains:
        raise ValueError("its rules have no terrain")
    require_bounds(archive)
    _require_a_fitting_journal(archive)
    for waiting in filter(None, (archive.waiting, *(each.taken.waiting for each in archive.undos))):
        decode_step(waiting.step)
    ways_forward = [each.map_change for each in archive.undos if each.map_change]
    if archive.map:
        _require_a_sound_map(archive.map, ways_forward, jpegs)


def _require_a_fitting_journal(archive: Archive) -> None:
    """It is undone to its start, and redone as far as it can be, in memory."""
    entries = archive.entries
    numbers = [each.number for each in entries]
    if numbers != sorted(set(numbers)):
        raise ValueError("its journal is out of order")
    places = {number: place for place, number in enumerate(numbers)}
    standing = (each for each in reversed(entries) if not each.undone_by)
    to_redo = (entries[places[n]] for undo in reversed(archive.undos) for n in undo.taken.entries)
    undoing = (change.reversed() for each in standing for change in reversed(_changes_of(each)))
    applied(archive.party, undoing)
    applied(archive.party, (change for each in to_redo for change in _changes_of(each)))


def _changes_of(entry: SavedEntry) -> list[Change]:
    """Once its inputs are seen to be an action that could be run again."""
    (decode_step if entry.is_step else decode_edit)(entry.inputs)
    return entry.changes


def _require_a_sound_map(
    saved: SavedMap, ways_forward: Sequence[MapChange], jpegs: Sequence[bytes]
) -> None:
    changes = (*saved.ways_back, *ways_forward)
    for atlas in (saved.atlas, *(each.applied_to(saved.atlas) for each in changes)):
        if max(len(atlas.grid.columns), len(atlas.grid.rows)) > limits.MAP_SIDE:
            raise ValueError("its map is larger than a map can be")
    if len(saved.atlas.locations) > limits.LOCATIONS:
        raise ValueError("its map has more locations than a map can")
    if texts.digests_in(saved.atlas, changes) - set(map(texts.digest_of, saved.texts)):
        raise ValueError("the text of a location is missing, or has been altered")
    backdrops = filter(None, (saved.backdrop, *(each.backdrop for each in changes)))
    for digest in {each.digest for each in backdrops}:
        if not any(pictures.is_kept(jpeg, digest) for jpeg in jpegs):
            raise ValueError("the map’s picture is missing, or is another one")
