"""A list in the file, such as its terrains, and how its things find their places in a campaign."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, ClassVar, Self

from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.shapes import NAME, OneOf, Record, folded, require_keys, without
from rules.core.errors import Refused
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.systems.house_rules import HouseRules
from rules.world.tables import EncounterTable

IN_PLACE_OF = "in place of"


@dataclass(frozen=True)
class Setting:
    """What a campaign has. During a load its `ruleset` is ahead of its `house_rules`.

    `other_names` has, by section, the keys of things that a file has another name for.
    `sites` are names by number. A file has no sites, but its tables may name them.
    """

    house_rules: HouseRules
    ruleset: Ruleset
    tables: tuple[EncounterTable, ...]
    party: Party
    other_names: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    sites: Mapping[int, str] = field(default_factory=dict)

    def with_rules(self, **changes: Any) -> Self:
        return replace(self, ruleset=self.ruleset.but(**changes))

    def take_number(self, is_taken: Callable[[int], bool]) -> tuple[int, Self]:
        """One that the campaign has never given out, and the setting after giving it."""
        number = next(n for n in count(self.party.next_number) if not is_taken(n))
        return number, replace(self, party=self.party.but(next_number=number + 1))


class Section(ABC):
    """Each of its things has a `name`. A campaign can have the `most` of them."""

    key: ClassVar[str]
    most: ClassVar[int]
    has_namesakes: ClassVar[bool] = False

    def __init__(self, setting: Setting) -> None:
        self.setting = setting

    @abstractmethod
    def kept(self) -> Sequence[Any]:
        """Those that the campaign stores."""

    @abstractmethod
    def read(self, node: Node) -> Any: ...

    @abstractmethod
    def write(self, thing: Any) -> dict[str, Any]: ...

    @abstractmethod
    def put(self, thing: Any, replaced: Any | None) -> Setting: ...

    def offered(self) -> Sequence[Any]:
        """Those that the campaign can use."""
        return self.kept()

    def in_lists(self) -> Sequence[Any]:
        """Those that the campaign's pages list, and so must tell apart by name."""
        return self.offered()

    def are_alike(self, thing: Any, kept: Any) -> bool:
        """As far as a file tells of them. One that no file can carry is like no other."""
        try:
            return self.write(thing) == self.write(kept)
        except Refused:
            return False

    def is_as_it_came(self, thing: Any) -> bool:
        """Whether every campaign has it, so that it is none of the GM's work."""
        return False

    def identity(self, thing: Any) -> str:
        """A thing in a file replaces the campaign's that has the same."""
        return str(thing.name.casefold())

    def passed_over(self, thing: Any, kept: Any) -> Setting:
        """The campaign keeps its own in place of the file's."""
        return self.setting

    def comment(self, thing: Any) -> str:
        return ""

    def remark(self, thing: Any, node: Node) -> str:
        """What the GM should know before loading it."""
        return ""


class KeyedSection(Section):
    """Things that others refer to: by key in a campaign, and by name in a file.

    One with the name of a stock one, or `in place of` it, lists only how it differs from that.
    """

    noun: ClassVar[str]
    field_of_the_ruleset: ClassVar[str]
    blank: ClassVar[Any]

    @abstractmethod
    def record(self, usual: Any) -> Record: ...

    def stock(self) -> Mapping[str, Any]:
        return {}

    def kept(self) -> Sequence[Any]:
        return tuple(getattr(self.setting.ruleset, self.field_of_the_ruleset))

    def offered(self) -> Sequence[Any]:
        return list({**self.stock(), **{each.key: each for each in self.kept()}}.values())

    def is_as_it_came(self, thing: Any) -> bool:
        return bool(thing == self.stock().get(thing.key))

    def identity(self, thing: Any) -> str:
        return thing.key if thing.key in self.stock() else f"named {thing.name.casefold()}"

    def by_name(self, **more: str) -> OneOf:
        """How another part of the file refers to one. `more` has other keys, and their words."""
        also = {each.name: key for key, each in self.stock().items()}
        # Of two with one name, the campaign's comes before a stock one that it does not keep.
        return OneOf(
            {each.key: each.name for each in (*self.kept(), *self.offered())} | more,
            {**self.setting.other_names.get(self.key, {}), **also},
            f"Neither the file nor this campaign has a {self.noun} named",
        )

    def read(self, node: Node) -> Any:
        keys = [*self.record(self.blank).keys, *[IN_PLACE_OF] * bool(self.stock())]
        entries = require_keys(node, keys, ["name"])
        if IN_PLACE_OF in entries:
            key = self._stock_names().read(entries[IN_PLACE_OF])
        else:
            key = self._stock_key(NAME.read(entries["name"]))
        return self.record(self.stock().get(key, self.blank)).read(without(node, IN_PLACE_OF))

    def write(self, thing: Any) -> dict[str, Any]:
        usual = self.stock().get(thing.key, self.blank)
        written = {"name": thing.name}
        if usual.key != self._stock_key(thing.name):
            written[IN_PLACE_OF] = self._stock_names().write(usual.key)
        return written | self.record(usual).write(thing)

    def put(self, thing: Any, replaced: Any | None) -> Setting:
        key, setting = (replaced.key, self.setting) if replaced else self.new_key()
        by_key = {each.key: each for each in (*self.kept(), thing.but(key=key))}
        return setting.with_rules(**{self.field_of_the_ruleset: tuple(by_key.values())})

    def passed_over(self, thing: Any, kept: Any) -> Setting:
        others = self.setting.other_names
        names = {**others.get(self.key, {}), thing.name: kept.key}
        return replace(self.setting, other_names={**others, self.key: names})

    def new_key(self) -> tuple[str, Setting]:
        taken = {each.key for each in self.offered()}
        number, setting = self.setting.take_number(lambda n: f"own_{n}" in taken)
        return f"own_{number}", setting

    def _stock_key(self, name: str) -> str:
        return next(
            (k for k, each in self.stock().items() if folded(each.name) == folded(name)), ""
        )

    def _stock_names(self) -> OneOf:
        names = {key: each.name for key, each in self.stock().items()}
        return OneOf(names | {"": "nothing"}, lacking=f"Hardtack comes with no {self.noun} named")
