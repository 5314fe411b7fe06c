"""Edits that need the map: where the party is, where it is bound, and what it knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from campaign.actions.edits import Edit
from campaign.actions.maps import require_map
from campaign.journal import tables
from campaign.journal.entries import Click
from campaign.journal.locking import writing
from rules.outcome import Outcome
from rules.party import Party
from rules.world import routes
from rules.world.atlas import Atlas
from rules.world.hexes import Hex

Inputs = ParamSpec("Inputs")


@dataclass(frozen=True)
class MapEdit:
    """Like an `Edit`, for a rule that takes the atlas after the party."""

    edit: Callable[[Atlas], Edit]

    @classmethod
    def of(
        cls,
        rule: Callable[Concatenate[Party, Atlas, Inputs], Outcome],
        *args: Inputs.args,
        **kwargs: Inputs.kwargs,
    ) -> "MapEdit":
        inputs = {"edit": rule.__name__, "with": args, **kwargs}
        return cls(lambda atlas: Edit(inputs, lambda party: rule(party, atlas, *args, **kwargs)))

    def perform(self, campaign_id: int, click: Click) -> None:
        with writing(campaign_id) as campaign:
            click.require_fresh(campaign)
            self.edit(require_map(campaign).atlas).run(campaign, click)


@dataclass(frozen=True)
class SetRoute:
    """The plan's leg then heads for the destination."""

    stops: Sequence[Hex]
    is_waypoint: bool = False

    def perform(self, campaign_id: int, click: Click) -> None:
        with writing(campaign_id) as campaign:
            click.require_fresh(campaign)
            party, atlas, plan = tables.load(campaign), require_map(campaign).atlas, campaign.plan
            stops = self.stops
            if self.is_waypoint:
                stops = routes.with_waypoint(party, stops[0], atlas)
            outcome, leg = routes.propose(party, stops, plan.leg, campaign.ruleset, atlas)
            Edit({"edit": "set_route", "with": stops}, lambda _: outcome).run(campaign, click)
            campaign.plan = plan.but(leg=leg)
