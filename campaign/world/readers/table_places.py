"""The places that a campaign's tables can belong to."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaign.web.game import Game
from rules.core.units import listed
from rules.world.tables import ANY_SITE, ANYWHERE, HUNT, OPEN_WATER, RIVER, EncounterTable

BESIDE_TERRAINS = {
    RIVER: "River",
    OPEN_WATER: "Open water",
    ANY_SITE: "Any site",
    HUNT: "A hunt",
    ANYWHERE: "Anywhere else",
}


@dataclass(frozen=True)
class TablePlaces:
    """Their names, by what a table's field of the same name holds."""

    terrains: Mapping[str, str]
    regions: Mapping[str, str]
    sites: Mapping[int, str]

    def outdoors(self, table: EncounterTable) -> dict[tuple[str, str], str]:
        """The words for each terrain and region that it is for. Either may have been deleted."""
        return {
            (terrain, region): self._words(terrain, region)
            for terrain, region in table.places
            if terrain in self.terrains and (not region or region in self.regions)
        }

    def sites_of(self, table: EncounterTable) -> dict[int, str]:
        return {n: self.sites[n] for n in table.sites if n in self.sites}

    def in_words(self, table: EncounterTable) -> str:
        """Empty if it belongs nowhere."""
        outdoors = self.outdoors(table)
        terrains = listed(dict.fromkeys(self._words(terrain, "") for terrain, _ in outdoors))
        regions = listed(dict.fromkeys(self.regions[key] for _, key in outdoors if key))
        if regions:
            is_whole = all(terrain == ANYWHERE for terrain, _ in outdoors)
            terrains = f"{'anywhere' if is_whole else terrains} in {regions}"
        return "; ".join(filter(None, (terrains, listed(self.sites_of(table).values()))))

    def _words(self, terrain: str, region: str) -> str:
        if terrain == ANYWHERE:
            return self.regions[region] if region else "anywhere that has no table of its own"
        name = self.terrains[terrain].lower()
        return f"{name} in {self.regions[region]}" if region else name


def read_table_places(game: Game) -> TablePlaces:
    terrains = {each.key: each.name for each in game.ruleset.terrains} | BESIDE_TERRAINS
    if not game.ruleset.hunt_in_six:
        del terrains[HUNT]
    return TablePlaces(
        terrains,
        {each.key: each.name for each in game.ruleset.regions},
        {each.number: each.name for each in game.caves},
    )
