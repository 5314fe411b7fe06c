"""What a player wants of the whole party. It changes nothing until the GM takes it."""

from rules.core.value import Value
from rules.state.choices import DayKind, Direction, Pace
from rules.state.hexes import Hex
from rules.state.plan import Plan


class Heading(Value, frozen=True):
    """With no direction or hex, it is to go on as before, unless it `stays`."""

    direction: Direction | None = None
    hex: Hex | None = None
    stays: bool = False

    @property
    def code(self) -> str:
        """As a form has it."""
        return str(self.direction or self.hex or ("stay" if self.stays else "onward"))

    def applied_to(self, plan: Plan) -> Plan:
        """A hex needs a route as well."""
        if self.stays:
            return plan.but(kind=DayKind.CAMP) if plan.kind is DayKind.TRAVEL else plan
        leg = plan.leg
        if self.direction:
            leg = leg.but(direction=self.direction, to_destination=False)
        elif self.hex:
            leg = leg.but(to_destination=True)
        return plan.but(kind=DayKind.TRAVEL, leg=leg)


class Vote(Value, frozen=True):
    heading: Heading | None = None
    pace: Pace | None = None

    def __bool__(self) -> bool:
        return bool(self.heading or self.pace)

    @property
    def heading_code(self) -> str:
        return self.heading.code if self.heading else ""

    def applied_to(self, plan: Plan) -> Plan:
        plan = self.heading.applied_to(plan) if self.heading else plan
        return plan.but(leg=plan.leg.but(pace=self.pace or plan.leg.pace))
