"""The rolls that a step waits for, as a post."""

from collections.abc import Iterator
from typing import Any

from campaign.dice.readers import RollShown, alike_rolls, describe_for_a_post, open_rolls
from campaign.posts.blocks import Block, Bullets, Heading, Prose
from campaign.posts.forms.base import PostForm
from rules.core.errors import Refused

_ALL_AT_ONCE = "Please make every roll now. Any that turns out not to be needed is dropped."


class DicePostForm(PostForm):
    def prepare(self) -> None:
        self.drop(("ledger", "rolls"))

    def usual(self) -> dict[str, Any]:
        return {}

    def subject(self) -> Iterator[Block]:
        rollers = [
            [describe_for_a_post(self.game, list(alike.values())) for alike in own]
            for own in alike_rolls(self.game).values()
        ]
        if not rollers:
            raise Refused("No step is waiting for dice, so there is nothing to ask for.")
        day = min(each.day for each in open_rolls(self.game).values())
        yield Heading(f"Day {day:,}: your rolls")
        if any(each.is_spare for rolls in rollers for each in rolls):
            yield Prose(_ALL_AT_ONCE)
        for rolls in rollers:
            yield Prose(f"{rolls[0].name}:")
            yield Bullets([_line(each) for each in rolls])


def _line(roll: RollShown) -> str:
    """Some are their own formula, as "Food found: 1d6" is."""
    return roll.text if roll.formula in roll.text else f"{roll.text} Roll {roll.formula}."
