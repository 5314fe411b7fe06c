"""A change that is outside the journal, and so survives undo: a cave, a link, an order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from campaign.journal.entries import Click
from campaign.journal.locking import writing
from campaign.models import Campaign

Inputs = ParamSpec("Inputs")


@dataclass(frozen=True)
class Preparation:
    """One function with its inputs, waiting for the locked campaign."""

    apply: Callable[[Campaign], object]

    @classmethod
    def of(
        cls,
        change: Callable[Concatenate[Campaign, Inputs], object],
        *args: Inputs.args,
        **kwargs: Inputs.kwargs,
    ) -> "Preparation":
        return cls(lambda campaign: change(campaign, *args, **kwargs))

    def perform(self, campaign_id: int, click: Click) -> object:
        with writing(campaign_id) as campaign:
            return self.apply(campaign)
