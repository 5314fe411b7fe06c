"""What a campaign has that a rule can name. Each part is worked out only if a rule asks."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from rules.core.tags import as_tags
from rules.custom.ready_made import READY_MADE
from rules.party.known_tags import tags_in_catalog, tags_in_use
from rules.party.tagged import answers_to
from rules.state.custom_rules import Change, ChangeStores, Going, StartEffect
from rules.state.layers import Layer
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.state.terrains import Terrain
from rules.state.weather import Weather
from rules.survival.climates import climate_in, climates_in_use
from rules.survival.seasons import season_names
from rules.survival.weather import weather_odds
from rules.world.prepared import World
from rules.world.table_names import TablesByName

_NEAR_ENOUGH = 0.75


@dataclass(frozen=True)
class Holdings:
    party: Party
    ruleset: Ruleset
    world: World
    caves: bool = False

    @cached_property
    def tags(self) -> set[str]:
        """With the names of gear, which answers to them, and of what a rule can bring."""
        results = (e for rule in self.ruleset.custom_rules for e in rule.results)
        stores = (each for each in results if isinstance(each, ChangeStores))
        return tags_in_use(self.party, self.ruleset).union(
            *map(answers_to, self.party.gear),
            *(weather.tags for weather in self.weather_in((), ())),
            as_tags(each.thing for each in stores if each.change is Change.GAIN),
        )

    @cached_property
    def usual_tags(self) -> set[str]:
        """Those of the catalog and the ready-made rules, which are no slips."""
        rules = (rule for ready in READY_MADE.values() for rule in ready.rules)
        return tags_in_catalog().union(*(rule.unless.has for rule in rules))

    @cached_property
    def effect_names(self) -> set[str]:
        """Those that someone has or is about to have, or that a rule starts."""
        results = (e for rule in self.ruleset.custom_rules if rule.is_on for e in rule.results)
        return {
            *(each.effect.name for each in results if isinstance(each, StartEffect)),
            *(effect.name for each in self.party.roster for effect in each.effects),
            *(coming.effect.name for each in self.party.roster for coming in each.coming),
        }

    @cached_property
    def effects(self) -> set[str]:
        return {name.casefold() for name in self.effect_names}

    @cached_property
    def seasons(self) -> set[str]:
        return {name.casefold() for name in season_names(self.ruleset)}

    @cached_property
    def terrains(self) -> Sequence[Terrain]:
        """Where nothing is painted, the plan may name any."""
        offered, atlas = self.ruleset.terrains, self.world.atlas
        if atlas is None:
            return offered
        painted = self._painted(atlas.paint, atlas.legend)
        if len(painted) < len(atlas.grid.columns) * len(atlas.grid.rows):
            return offered
        return [each for each in offered if each.key in painted]

    @cached_property
    def regions(self) -> set[str]:
        atlas = self.world.atlas
        painted = self._painted(atlas.region_paint, atlas.region_legend) if atlas else ()
        return {each.key for each in self.ruleset.regions} & set(painted)

    @cached_property
    def conveyances(self) -> set[Going]:
        """Seats that have no other figures are a canoe's."""
        kinds = {each.conveyance.kind for each in self.party.roster if each.conveyance}
        kinds |= {each.conveyance.kind for each in self.party.gear if each.conveyance}
        has_a_canoe = any(each.seats and not each.conveyance for each in self.party.gear)
        return {Going.ON_FOOT, *map(Going, kinds), *([Going.PADDLED] if has_a_canoe else [])}

    @property
    def wages(self) -> bool:
        paid = any(each.wage or each.owed for each in self.party.roster)
        return paid or any(line.crew.count and line.crew.wage for line in self.party.gear)

    def table_named(self, name: str) -> bool:
        return TablesByName(self.world.tables).named(name) is not None

    def weather_in(self, regions: Collection[str], seasons: Collection[str]) -> Iterator[Weather]:
        """All that can be rolled. With no regions or no seasons, any will do."""
        climates = [climate_in(key, self.ruleset) for key in regions]
        wanted = {name.casefold() for name in seasons}
        for climate in climates or climates_in_use(self.ruleset):
            if climate is None:
                on_d20s = self.ruleset.but(climate_key="")
                yield from (weather for weather, _ in weather_odds(Party(), on_d20s))
                continue
            for season in climate.seasons:
                if not wanted or season.name.casefold() in wanted:
                    yield from (row.weather for row in season.rows)

    def _painted(self, layer: Layer, legend: tuple[str, ...]) -> list[str]:
        """A key for each hex that has one."""
        hexes = layer.within(self.world.atlas.grid) if self.world.atlas else ()
        return [legend[place - 1] for _, place in hexes]


def nearest(names: Iterable[str], known: Iterable[str]) -> str:
    """The known name that one of these is nearly spelled as, or is a word of, if any."""
    by_folded = {each.casefold(): each for each in sorted(known)}
    for name in map(str.casefold, names):
        longer = [each for each in by_folded if re.search(rf"\b{re.escape(name)}\b", each)]
        if close := get_close_matches(name, by_folded, 1, _NEAR_ENOUGH) or longer:
            return by_folded[close[0]]
    return ""
