"""The rolls that a step waits for, as a post."""

from collections.abc import Iterator
from typing import Any

from campaign.dice.readers import RollShown, alike_rolls, describe_for_a_post, open_rolls
from campaign.journal.in_play import OrdersInPlay
from campaign.journal.steps import decode_step
from campaign.posts.blocks import Block, Bullets, Heading, Prose
from campaign.posts.forms.base import PostForm
from campaign.web.game import Game
from rules.core.errors import Refused
from rules.core.units import counted
from rules.state.choices import DayKind
from rules.systems.system import Feature

_ALL_AT_ONCE = "Please make every roll now. Any that turns out not to be needed is dropped."


class DicePostForm(PostForm):
    def prepare(self) -> None:
        self.drop(("ledger", "rolls"))

    def usual(self) -> dict[str, Any]:
        return {}

    def subject(self) -> Iterator[Block]:
        rollers = [
            [line for alike in own for line in describe_for_a_post(self.game, alike.values())]
            for own in alike_rolls(self.game).values()
        ]
        if not rollers:
            raise Refused("No step is waiting for dice, so there is nothing to ask for.")
        day = min(each.day for each in open_rolls(self.game).values())
        yield Heading(f"Day {day:,}: your rolls")
        if intent := _intent(self.game):
            yield Prose(intent)
        if any(each.is_spare for rolls in rollers for each in rolls):
            yield Prose(_ALL_AT_ONCE)
        for rolls in rollers:
            yield Prose(f"{rolls[0].name}:")
            yield Bullets([_line(each) for each in rolls])


def _intent(game: Game) -> str:
    """What a day's dice are for, since a vote may have gone either way. A route may be secret."""
    waiting, plan = game.campaign.waiting, OrdersInPlay(game.campaign).waited_for
    sets_out = waiting and decode_step(waiting.step).sets_out and not game.party.today.legs
    if not (plan and sets_out and plan.kind is DayKind.TRAVEL):
        return ""
    leg, first_stage = plan.leg, game.with_plan(plan).setting_out
    way = "on along the route" if leg.to_destination else leg.direction.label.lower()
    if first_stage.is_restful:
        return f"The plan: travel {way}."
    has_pace = game.system.has(Feature.PACES) and first_stage.land is not None
    pace = f" at a {leg.pace.label.lower()} pace" if has_pace else ""
    return f"The plan: travel {way}{pace}, for {counted(leg.hours, 'hour')}."


def _line(roll: RollShown) -> str:
    """Some are their own formula, as "Food found: 1d6" is."""
    return roll.text if roll.formula in roll.text else f"{roll.text} Roll {roll.formula}."
