"""Steps underground."""

from campaign.journal.steps import Step
from campaign.models.sharing import StepContext
from rules.caving import clock, moves
from rules.caving.caves import Passage
from rules.caving.crossing import Crossing, cross
from rules.caving.orders import Orders
from rules.caving.rescue import Rescue, free
from rules.caving.turns import end_turns, make_noise, require_no_wanderer
from rules.core.dice import Dice
from rules.state.events.caving import RescueMethod
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.world.prepared import World


class CaveStep(Step, frozen=True):
    """One that may move a cave's clock, and so be followed by whatever ends a turn."""

    def move(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        raise NotImplementedError

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        require_no_wanderer(party)
        return self.move(party, ruleset, dice).then(end_turns, party, ruleset, dice, world)


class Cross(Step, frozen=True, tag="cross"):
    label = "caving"
    crossing: Crossing

    @property
    def circumstance(self) -> StepContext:
        return StepContext(passage=self.crossing.passage.number)

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        require_no_wanderer(party)
        return cross(party, self.crossing, ruleset, dice, world)


class StopInside(CaveStep, frozen=True, tag="stop_inside"):
    label = "a stop in the passage"
    passage: Passage
    orders: Orders

    def move(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return moves.stop(party, self.passage, self.orders, ruleset)


class Free(CaveStep, frozen=True, tag="free"):
    label = "rescue"
    rescue: Rescue

    def move(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return free(party, self.rescue, ruleset, dice)

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        freed, rescue = super().apply(party, ruleset, dice, world), self.rescue
        if rescue.way is not RescueMethod.CHIPPED:
            return freed
        cave = rescue.passage.cave
        return freed.then(make_noise, party, cave, rescue.orders, ruleset, dice, world)


class Wait(CaveStep, frozen=True, tag="wait"):
    label = "time in the cave"
    cave: int
    minutes: int
    orders: Orders

    def move(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return clock.wait(party, self.cave, self.minutes, self.orders)
