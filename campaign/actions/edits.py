"""An edit changes the game without dice or time: damage, a new member, a rope handed over."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec

from campaign.journal import tables
from campaign.journal.entries import Click, record
from campaign.journal.locking import writing
from campaign.models import Campaign, Entry
from rules.outcome import Outcome
from rules.party import Party
from rules.ruleset import Ruleset

Inputs = ParamSpec("Inputs")


@dataclass(frozen=True)
class Edit:
    """One rules function with its inputs, waiting for the party."""

    inputs: dict[str, Any]
    apply: Callable[[Party], Outcome]

    @classmethod
    def of(
        cls,
        rule: Callable[Concatenate[Party, Inputs], Outcome],
        *args: Inputs.args,
        **kwargs: Inputs.kwargs,
    ) -> "Edit":
        chosen = [each for each in args if not isinstance(each, Ruleset)]
        inputs = {"edit": rule.__name__, "with": chosen, **kwargs}
        return cls(inputs, lambda party: rule(party, *args, **kwargs))

    @staticmethod
    def made(entry: Entry, rule: Callable[..., Outcome]) -> bool:
        return bool(entry.inputs.get("edit") == rule.__name__)

    def perform(self, campaign_id: int, click: Click) -> Entry | None:
        with writing(campaign_id) as campaign:
            click.require_fresh(campaign)
            return self.run(campaign, click)

    def run(self, campaign: Campaign, click: Click) -> Entry | None:
        """Make the edit in a locked campaign."""
        party = tables.load(campaign)
        return record(campaign, click, party, self.apply(party), inputs=self.inputs)
