"""A change that is outside the journal, and so survives undo: a cave, a link, an order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec

from campaign.journal.writing import Write
from campaign.models import Campaign

Inputs = ParamSpec("Inputs")


@dataclass(frozen=True)
class UnjournaledChange:
    """One function with its inputs, waiting for the locked campaign."""

    apply: Callable[[Campaign], Any]

    @classmethod
    def of(
        cls,
        change: Callable[Concatenate[Campaign, Inputs], object],
        *args: Inputs.args,
        **kwargs: Inputs.kwargs,
    ) -> "UnjournaledChange":
        return cls(lambda campaign: change(campaign, *args, **kwargs))

    def run(self, write: Write) -> Any:
        return self.apply(write.campaign)
