"""What the sample expeditions are made with: the same actions as any other campaign."""

from collections.abc import Mapping, Sequence

from campaign.history.actions import write_ups
from campaign.journal import storage
from campaign.journal.executor import perform
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Action, Click
from campaign.models import Campaign, User
from campaign.party.actions import gear, members
from campaign.world.files.tables import read_tables
from rules.party.inventory import Goods
from rules.state.character import Character
from rules.state.hexes import Grid, Hex
from rules.state.party import Party
from rules.world.atlas import Atlas
from rules.world.tables import EncounterTable, TimeOfDay

_KEYS = {
    "~": "sea",
    "o": "lake",
    "c": "coast",
    "g": "grassland",
    "f": "forest",
    "h": "hills",
    "j": "jungle",
    "J": "dense_jungle",
    "s": "swamp",
    "M": "mountains",
    "d": "desert",
}


class SampleGM:
    """A sample's GM at work."""

    def __init__(self, campaign: Campaign, gm: User) -> None:
        self.pk, self.author = campaign.pk, gm.username

    def do(self, action: Action[object]) -> None:
        perform(self.pk, Click(self.author), action)

    @property
    def party(self) -> Party:
        return storage.load(Campaign.objects.get(pk=self.pk))

    def outfit(
        self,
        company: Sequence[Character],
        outfits: Mapping[str, Mapping[str, int]],
        stores: Mapping[str, int],
        catalog: Mapping[str, Goods],
    ) -> None:
        for character in company:
            self.do(members.Join(character))
        holders = [(each.number, outfits[each.name]) for each in self.party.characters]
        for holder, outfit in (*holders, (None, stores)):
            for name, count in outfit.items():
                self.do(gear.Acquire(catalog[name], count, (holder,)))

    def write_up(self, days: Sequence[tuple[str, str]]) -> None:
        for day, (narration, notes) in enumerate(days, 1):
            texts = {"narration": narration, "notes": notes}
            self.do(UnjournaledChange.of(write_ups.write_up, day, texts))


def painted(picture: str) -> Atlas:
    """From a letter for each hex."""
    rows = picture.split()
    grid = Grid(last=Hex(len(rows[0]), len(rows)))
    return Atlas(grid).painted({hex: _KEYS[rows[hex.row - 1][hex.column - 1]] for hex in grid})


def hexes(numbers: str) -> list[Hex]:
    return [Hex(int(each[:2]), int(each[2:])) for each in numbers.split()]


def table(name: str, terrains: str, hours: TimeOfDay, rows: str) -> EncounterTable:
    (table,) = read_tables(rows).tables
    return table.but(name=name, terrains=tuple(terrains.split()), hours=hours)
