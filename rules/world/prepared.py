from rules.core.value import Value
from rules.world.atlas import Atlas
from rules.world.tables import EncounterTable


class World(Value, frozen=True):
    """What the GM has prepared. A game can do without either part."""

    atlas: Atlas | None = None
    tables: tuple[EncounterTable, ...] = ()


UNCHARTED = World()
