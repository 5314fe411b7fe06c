from collections.abc import Callable
from typing import Concatenate, ParamSpec

from rules.core.value import Value
from rules.state.events.base import Event
from rules.state.party import Party

Inputs = ParamSpec("Inputs")


class Outcome(Value, frozen=True):
    """The new state of the game, and what happened on the way there."""

    party: Party
    events: tuple[Event, ...] = ()

    def then(
        self,
        rule: Callable[Concatenate[Party, Inputs], "Outcome"],
        *args: Inputs.args,
        **kwargs: Inputs.kwargs,
    ) -> "Outcome":
        return self.followed_by(rule(self.party, *args, **kwargs))

    def followed_by(self, following: "Outcome") -> "Outcome":
        if not self.events:
            return following
        return Outcome(following.party, self.events + following.events)

    def noting(self, *events: Event) -> "Outcome":
        return Outcome(self.party, self.events + events)

    @property
    def interrupted(self) -> bool:
        return self.party.today.is_stopped
