"""Entering and leaving a site, and its turns."""

from dataclasses import dataclass

from campaign.caves.actions.caves import save_cave
from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from campaign.journal.steps import Step
from campaign.journal.writing import Write
from rules.caving import sites
from rules.caving.clock import turns_spent
from rules.caving.orders import Orders
from rules.caving.sites import Resting, Site, Turns
from rules.core.dice import Dice
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.world.prepared import World


class EnterSite(Edit, frozen=True, tag="enter_site"):
    site: Site

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return sites.enter(party, self.site)


class LeaveSite(Edit, frozen=True, tag="leave_site"):
    site: Site

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return sites.leave(party, self.site)


@dataclass(frozen=True)
class EnterNewSite:
    """Undo takes the party out again, and leaves the site, like any cave."""

    name: str

    def run(self, write: Write) -> None:
        cave = save_cave(write.campaign, 0, self.name, "")
        EnterSite(Site(cave.number, cave.name)).run(write)


class TakeTurns(Step, frozen=True, tag="turns"):
    label = "turn"
    turns: Turns

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return sites.take_turns(party, self.turns, ruleset, dice, world)

    def summary(self, before: Party, after: Party) -> str:
        first = turns_spent(before, self.turns.site.number) + 1
        last = turns_spent(after, self.turns.site.number)
        span = f"turn {first}" if first == last else f"turns {first}–{last}"
        rest = "rest in " if self.turns.resting is Resting.THROUGHOUT else ""
        return f"{rest}{span}, day {before.day}"


class MakeNoise(Step, frozen=True, tag="noise"):
    label = "a check for noise"
    site: Site
    orders: Orders

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return sites.check_for_noise(party, self.site, self.orders, ruleset, dice, world)
