"""What the editor's controls offer."""

from dataclasses import dataclass
from functools import cached_property

from campaign.custom.readers import holdings_of
from campaign.web.game import Game
from rules.core import limits
from rules.custom.holdings import Holdings
from rules.party.known_tags import known_tags
from rules.party.tagged import answers_to
from rules.survival.seasons import USUAL_SEASONS, season_names


@dataclass(frozen=True)
class Offers:
    """All of a form's lines share one."""

    game: Game

    @cached_property
    def has(self) -> Holdings:
        return holdings_of(self.game)

    @cached_property
    def tags(self) -> list[str]:
        party = self.game.party
        names = (e for line in party.gear for e in answers_to(line) if "," not in e)
        known = {*known_tags(party, self.game.ruleset), *names}
        return sorted(each for each in known if len(each) <= limits.TAG_LENGTH)

    @cached_property
    def gear(self) -> list[str]:
        return sorted({line.name for line in self.game.party.gear})

    @cached_property
    def effects(self) -> list[str]:
        return sorted(self.has.effect_names)

    @cached_property
    def tables(self) -> list[str]:
        return [each.name for each in self.game.tables]

    @property
    def seasons(self) -> list[str]:
        return season_names(self.game.ruleset) or list(USUAL_SEASONS)

    @property
    def terrains(self) -> dict[str, str]:
        return {each.key: each.name.lower() for each in self.game.ruleset.terrains}

    @property
    def terrain_here(self) -> str:
        party = self.game.party
        return party.today.terrain if party.position else self.game.plan.leg.terrain

    @property
    def regions(self) -> dict[str, str]:
        return {each.key: each.name for each in self.game.ruleset.regions}

    @property
    def members(self) -> dict[int, str]:
        return {each.number: each.name for each in self.game.party.roster}
