"""A table or dice that the GM rolls at will. It changes nothing, so it can come at any time."""

from collections.abc import Sequence

from rules.core.dice import Dice, DiceScope
from rules.core.formulas import Formula
from rules.core.value import Value
from rules.state.events.world import RolledOnDemand
from rules.state.party import find
from rules.world.table_rolls import roll_table
from rules.world.tables import EncounterTable


class Demand(Value, frozen=True):
    """Without a `formula`, it is of the `table` with that number."""

    formula: Formula | None = None
    table: int = 0
    about: str = ""
    secret: bool = True


def roll_on_demand(
    demand: Demand, tables: Sequence[EncounterTable], day: int, nth: int, dice: Dice
) -> RolledOnDemand:
    """`nth` counts the day's rolls on demand, so that each has dice of its own."""
    place, event = f"roll {nth}", RolledOnDemand(demand.about, demand.secret)
    if demand.formula:
        return event.but(dice=demand.formula.roll(DiceScope(dice, day, place)))
    table = find(tables, demand.table, "That table is no longer there.")
    return event.but(tables=roll_table(table, tables, place, day, dice).rolls)
