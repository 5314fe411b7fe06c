"""The rolls that a step is waiting for, and those that have been made for it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from campaign.dice import words
from campaign.dice.tickets import rolls_by_ticket
from campaign.journal.steps import decode_step
from campaign.web.game import Game
from campaign.words.lines import sentence
from rules.core.dice import Purpose
from rules.core.units import counted, listed
from rules.day.rehearsal import hides_its_dc
from rules.state.own_dice import PendingRoll
from rules.state.slots import turn_of


@dataclass(frozen=True)
class RollShown:
    name: str
    text: str
    formula: str
    order: str
    is_spare: bool
    totals: int


@dataclass(frozen=True)
class Roller:
    """One character's open rolls, each with its ticket."""

    number: int
    name: str
    rolls: list[tuple[str, RollShown]]

    @property
    def sure(self) -> list[tuple[str, RollShown]]:
        return [(ticket, shown) for ticket, shown in self.rolls if not shown.is_spare]

    @property
    def spare(self) -> list[tuple[str, RollShown]]:
        """Those that are needed only if something else happens."""
        return [(ticket, shown) for ticket, shown in self.rolls if shown.is_spare]

    @property
    def if_needed(self) -> str:
        count = len(self.spare)
        return f"{count} more if needed" if self.sure else f"{counted(count, 'roll')} if needed"

    @property
    def summary(self) -> str:
        sure = counted(len(self.sure), "roll") if self.sure else ""
        return ", and ".join(filter(None, (sure, self.if_needed if self.spare else "")))


def open_rolls(game: Game) -> dict[str, PendingRoll]:
    """By ticket: all of them for a GM, and for a player their own."""
    every = rolls_by_ticket(game.campaign.waiting)
    return {ticket: each for ticket, each in every.items() if _is_open_to(game, each)}


def describe_roll(
    game: Game,
    pending: PendingRoll,
    *,
    for_players: bool = False,
    turns: Sequence[int] | None = None,
) -> RollShown:
    name = next((e.name for e in game.party.characters if e.number == pending.who), "Someone")
    shows_dc = _shows_dc(game, pending, to_players=for_players or game.seat is not None)
    asked = words.asked(pending, shows_dc=shows_dc, turns=turns)
    parts = (*_circumstances(game, pending), words.condition(pending), asked)
    text = " ".join(sentence(each) for each in parts if each)
    order = words.order_of_dice(pending)
    is_spare, totals = pending.only_if is not None, 2 if pending.is_rolled_twice else 1
    return RollShown(name, text, words.formula(pending), order, is_spare, totals)


def alike_rolls(game: Game) -> dict[int, list[dict[str, PendingRoll]]]:
    """The open rolls of each character, in the party's order, and by their tickets.

    Spare ones that read the same but for their turn and their formula are together.
    """
    rolls: dict[int, dict[str, dict[str, PendingRoll]]] = defaultdict(dict)
    for ticket, each in open_rolls(game).items():
        likeness = ticket
        if each.only_if and turn_of(each.key):
            likeness = describe_roll(game, each.bare(), for_players=True, turns=()).text
        rolls[each.who].setdefault(likeness, {})[ticket] = each
    places = {each.number: place for place, each in enumerate(game.party.characters)}
    in_order = sorted(rolls, key=lambda number: places.get(number, len(places)))
    return {number: list(rolls[number].values()) for number in in_order}


def describe_for_a_post(game: Game, alike: Iterable[PendingRoll]) -> list[RollShown]:
    """A line for each formula."""
    return [_as_one_line(game, list(same)) for _, same in groupby(alike, words.formula)]


def _as_one_line(game: Game, alike: Sequence[PendingRoll]) -> RollShown:
    first, turns = alike[0], [turn_of(each.key) for each in alike]
    if len(alike) > 1:
        formula = words.formula_for_each(first)
    elif first.is_rolled_twice:
        formula = f"{words.formula(first)} {words.IN_CASE}"
    else:
        return describe_roll(game, first, for_players=True)
    shown = describe_roll(game, first.bare(), for_players=True, turns=turns)
    return replace(shown, formula=formula)


def read_rollers(game: Game) -> list[Roller]:
    """In the order of the post."""
    rollers = []
    for number, groups in alike_rolls(game).items():
        rolls = [(t, describe_roll(game, each)) for alike in groups for t, each in alike.items()]
        rollers.append(Roller(number, rolls[0][1].name, rolls))
    return rollers


def read_rolls(game: Game) -> dict[str, Any]:
    """`pending_rolls` are by their tickets, and each of `made_rolls` comes with its result."""
    rollers = read_rollers(game)
    pending = [each for roller in rollers for each in roller.rolls]
    made = (each for each in game.campaign.sharing.rolled if _is_open_to(game, each.asked))
    return {
        "rollers": rollers,
        "pending_rolls": pending,
        "pending_keys": "\n".join(ticket for ticket, _ in pending),
        "made_rolls": [(describe_roll(game, each.asked), words.result(each)) for each in made],
    }


def still_to_roll(game: Game) -> str:
    waiting = game.campaign.waiting
    numbers = {each.who for each in waiting.pending_rolls} if waiting else set()
    return listed(each.name for each in game.party.characters if each.number in numbers)


def _is_open_to(game: Game, roll: PendingRoll) -> bool:
    return game.seat is None or roll.who in game.seat.characters


def _shows_dc(game: Game, roll: PendingRoll, *, to_players: bool) -> bool:
    """A search has none until it is judged."""
    if roll.purpose is Purpose.SEARCH or roll.dc_may_change:
        return False
    is_hidden = game.campaign.sharing.hides_dcs or (roll.check and hides_its_dc(roll.check))
    return not (to_players and is_hidden)


def _circumstances(game: Game, roll: PendingRoll) -> tuple[str, str]:
    """Its day, where that could be any of several, and what the GM said that it is for."""
    waiting = game.campaign.waiting
    is_of_a_run = waiting is not None and decode_step(waiting.step).is_run
    day = f"Day {roll.day:,}" if is_of_a_run or roll.day != game.party.day else ""
    return day, waiting.circumstance.occasion if waiting and roll in waiting.pending_rolls else ""
