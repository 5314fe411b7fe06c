"""The site that the party is at. A player's game gives only what players know."""

import re
from dataclasses import dataclass
from functools import cached_property

from campaign import words
from campaign.caves.readers.diagram import Diagram, read_diagram
from campaign.caves.readers.lights import Light, read_lights, turns_left
from campaign.history.readers.days import DayTold
from campaign.web.game import Game
from rules.caving import lighting, sites, wandering, weariness
from rules.caving.caves import Cave
from rules.caving.clock import in_or_entering, turns_spent
from rules.core.units import counted, listed
from rules.state import reach
from rules.state.character import Character
from rules.state.clock import WEARY, minutes_free
from rules.state.events.sites import WanderingChecked
from rules.state.gear import Use
from rules.world.table_choice import table_at_site

UNNAMED = "Underground"
_HIRED_FOR_LIGHT = re.compile(r"(?:torch|lantern|light).?bearer|link.?boy", re.IGNORECASE)
_SUPPLIES = {
    Use.TORCH: ("torch", "torches"),
    Use.OIL: ("flask of oil", "flasks of oil"),
}


@dataclass(frozen=True)
class SiteShown:
    game: Game
    cave: Cave

    @property
    def is_entered(self) -> bool:
        return self.game.party.today.site == self.cave.number

    @property
    def name(self) -> str:
        """Players who have only crawled into a cave have not been told what it is called."""
        return self.cave.name if self.is_entered or not self.game.seat else UNNAMED

    @property
    def minutes(self) -> int:
        return self.game.party.today.cave_minutes.get(self.cave.number, 0)

    @property
    def turn(self) -> int:
        return turns_spent(self.game.party, self.cave.number)

    @cached_property
    def company(self) -> list[Character]:
        return in_or_entering(self.game.party, self.cave.number, self.game.campaign.caving_orders)

    @property
    def can_leave(self) -> bool:
        return self.is_entered and not any(each.spot.cave for each in self.company)

    @property
    def is_past_bedtime(self) -> bool:
        return any(minutes_free(self.game.party, each.number) < 0 for each in self.company)

    @property
    def turns_until_rest(self) -> int | None:
        return weariness.turns_until_rest(self.game.party, self.game.ruleset)

    @property
    def turns_until_check(self) -> int | None:
        game = self.game
        if game.seat:
            return None
        return wandering.turns_until_check(game.party, self.cave.number, game.ruleset)

    @property
    def lacks_a_table(self) -> bool:
        """Whether a wandering check could bring something that no table names."""
        game, region = self.game, self.game.party.today.region
        if self.turns_until_check is None:
            return False
        return table_at_site(game.tables, self.cave.number, region=region) is None

    @property
    def is_weary(self) -> bool:
        return any(each.has_effect_on(self.game.party.day, WEARY.name) for each in self.company)

    @cached_property
    def diagram(self) -> Diagram | None:
        return read_diagram(self.game, self.cave)

    @cached_property
    def others(self) -> list["SiteShown"]:
        """The other caves that members are in."""
        occupied = {each.spot.cave for each in self.game.party.active} - {self.cave.number}
        return [SiteShown(self.game, each) for each in self.game.caves if each.number in occupied]

    @property
    def inside(self) -> str:
        return listed(each.name for each in self.company if each.spot.cave)

    @cached_property
    def lights(self) -> list[Light]:
        return read_lights(self.game)

    @cached_property
    def bearers(self) -> list[Character]:
        """Whoever could strike a light. First come torchbearers, then those who carry one."""
        party = self.game.party
        able = (e for e in self.company if e.hp and not (e.is_animal or e.gear_is_locked))
        return sorted(
            able,
            key=lambda e: (
                not _HIRED_FOR_LIGHT.search(f"{e.name} {e.calling}"),
                not any(party.carries(e.number, use) for use in lighting.SHINES_FEET),
            ),
        )

    @cached_property
    def could_light(self) -> list[Use]:
        party = self.game.party
        return [
            use
            for use in lighting.SHINES_FEET
            if any(lighting.unlit_at_hand(party, each, use) for each in self.bearers)
        ]

    @property
    def in_reserve(self) -> str:
        """Such as "5 torches and 2 flasks of oil", of what is within reach."""
        spots, counts = {each.spot for each in self.company}, []
        for use, nouns in _SUPPLIES.items():
            lines = reach.things_at(self.game.party, spots, use)
            if count := sum(line.quantity for line in lines if not line.lit):
                counts.append(counted(count, *nouns))
        return listed(counts)

    @cached_property
    def short_effects(self) -> list[tuple[str, str, str]]:
        """Each with who has it and how long it has left, the soonest to end first."""
        having: dict[tuple[int, str], list[str]] = {}
        for each in self.game.party.active:
            for effect in each.effects:
                if effect.minutes:
                    having.setdefault((effect.minutes, effect.name), []).append(each.name)
        return [
            (name, listed(people), turns_left(minutes))
            for (minutes, name), people in sorted(having.items())
        ]


def read_site(game: Game) -> SiteShown | None:
    """None too if Undo or Redo has put the party at one that has since been deleted."""
    number = sites.current_site(game.party)
    caves = game.caves if number else ()
    return next((SiteShown(game, each) for each in caves if each.number == number), None)


def read_latest(day: DayTold) -> list[words.Line]:
    """What the last thing that was done today came to, and how its last wandering check fell."""
    standing = [log for log in day.logs if not log.entry.undone_by]
    events = standing[-1].events if standing else ()
    lines = (each for each in words.tell(events) if isinstance(each, words.Line))
    checks = [each for each in events if isinstance(each, WanderingChecked)]
    return [
        *(line for line in lines if line.tone is not words.Tone.BOOKKEEPING),
        *(words.Line(each.text, words.Tone.ASIDE) for each in words.tell(checks[-1:])),
    ]
