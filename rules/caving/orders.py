"""How each character means to cross. Orders carry over from one passage to the next."""

from rules.core.value import LabeledChoice, Value
from rules.state.character import Character
from rules.state.party import Party
from rules.state.places import Gait, PackHandling


class Build(LabeledChoice):
    SMALL = "small"
    ORDINARY = "ordinary"
    VERY_LARGE = "very_large"


class Overrides(Value, frozen=True):
    """The GM's word, in place of what gear and sheet say. None leaves it to them."""

    heavy_armor: bool | None = None
    pack_on: bool | None = None
    hands: int | None = None
    build: Build | None = None
    sees: bool | None = None


class Approach(Value, frozen=True):
    """With `goes` of None, only animals stay. With no `pack`, it is worn wherever it can be."""

    goes: bool | None = None
    gait: Gait = Gait.HALF_SPEED
    feet_first: bool = False
    helpers: int = 0
    pack: PackHandling | None = None
    overrides: Overrides = Overrides()


class Orders(Value, frozen=True):
    """Anyone who is not in `file` follows in roster order."""

    file: tuple[int, ...] = ()
    approaches: dict[int, Approach] = {}

    def of(self, number: int) -> Approach:
        return self.approaches.get(number, Approach())

    def goes(self, character: Character) -> bool:
        goes = self.of(character.number).goes
        return not character.is_animal if goes is None else goes

    def in_file(self, party: Party) -> list[Character]:
        places = {number: place for place, number in enumerate(self.file)}
        return sorted(party.active, key=lambda each: places.get(each.number, len(places)))

    def with_approach(self, number: int, approach: Approach) -> "Orders":
        return self.but(approaches=self.approaches | {number: approach})

    def with_ahead(self, party: Party, number: int, of: int) -> "Orders":
        file = [each.number for each in self.in_file(party) if each.number != number]
        file.insert(file.index(of) if of in file else 0, number)
        return self.but(file=tuple(file))
