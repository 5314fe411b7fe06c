"""The orders that a step is already carrying out."""

from dataclasses import dataclass
from functools import cached_property

from campaign.journal import kept, storage
from campaign.journal.steps import decode_step
from campaign.journal.withheld import withheld_steps
from campaign.models import Campaign
from rules.state.party import Party
from rules.state.plan import Plan


@dataclass(frozen=True)
class OrdersInPlay:
    """It reads the real party, whoever asks, and only once."""

    campaign: Campaign

    @cached_property
    def plan(self) -> Plan | None:
        """That which dice are rolled for. It stands, or a bad roll could be met by a new role."""
        if self.waited_for or not self.campaign.sharing.kept:
            return self.waited_for
        return kept.orders_in_play(self.campaign, self._party)

    @cached_property
    def waited_for(self) -> Plan | None:
        waiting = self.campaign.waiting
        return decode_step(waiting.step).plan_in_play if waiting else None

    @cached_property
    def are_dice_rolling(self) -> bool:
        """As far as players know. No change of orders counts until they are done."""
        return bool(self.waited_for or (self.plan and withheld_steps(self.campaign, self._party)))

    def too_late_for(self, number: int) -> list[str]:
        """At a stop that players know of, those of a character's that can no longer change."""
        in_camp, at_the_meal = kept.rolled_for_the_evening(self.campaign, self.campaign.party.day)
        holds = {"role": True, "water": number in at_the_meal, "activity": number in in_camp}
        return [name for name, is_held in holds.items() if is_held]

    @cached_property
    def _party(self) -> Party:
        return storage.load(self.campaign)
