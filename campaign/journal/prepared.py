from collections.abc import Mapping
from functools import cached_property
from hashlib import blake2b

import msgspec

from campaign.models import Campaign
from campaign.models.decoded import plain
from campaign.models.world import map_of, require_map
from rules.core.dice import Dice, GivenDice, SeededDice
from rules.state.ruleset import Ruleset
from rules.world.atlas import Atlas
from rules.world.prepared import World


class Prepared:
    """What a step or an edit is played by, beside the party. Each part is read on demand."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    @cached_property
    def ruleset(self) -> Ruleset:
        return self._campaign.ruleset

    @cached_property
    def atlas(self) -> Atlas:
        return require_map(self._campaign).atlas

    @cached_property
    def world(self) -> World:
        tables = tuple(row.table for row in self._campaign.tables.all())
        return World(self.atlas if map_of(self._campaign) else None, tables)

    @cached_property
    def digests(self) -> dict[str, str]:
        parts = {"rules": self.ruleset, "map": self.world.atlas, "tables": self.world.tables}
        return {name: _digest(part) for name, part in parts.items()}

    def dice(self, faces: Mapping[str, int]) -> Dice:
        """The campaign's own, but for these faces."""
        return GivenDice(faces, SeededDice(bytes.fromhex(self._campaign.seed)))


def _digest(part: object) -> str:
    return blake2b(msgspec.json.encode(plain(part), order="sorted"), digest_size=6).hexdigest()
