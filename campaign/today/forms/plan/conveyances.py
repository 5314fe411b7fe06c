"""What the party travels by, and who sits where. A party with no conveyance is asked neither."""

from typing import Any

from campaign.today.forms.plan.section import Section
from campaign.web.form_layout import row
from campaign.words.means import MANNERS
from rules.state.conveyances import BOATS, ConveyanceKind
from rules.state.plan import Plan
from rules.state.rides import WALKS, By
from rules.travel.carriers import Carrier
from rules.travel.means import traveling_by

_ANY_SEAT = ("", "Let the plan choose")


class BySection(Section):
    def prepare(self) -> None:
        if not self.game.conveyances:
            return
        offered = {By.FOOT: MANNERS[None]}
        for kind in ConveyanceKind:
            if owned := [each for each in self.game.conveyances if _serves_as(each, kind)]:
                offered[By.of(kind)] = _manner(kind, owned)
        wanted, stage = self.game.plan.leg.by, self.game.setting_out
        in_use = By.of(stage.conveyed.kind)
        shown = wanted if wanted in offered and not stage.is_off_the_ground else in_use
        self.add_select("by", "By", list(offered.items()), shown if shown in offered else By.FOOT)

    def revised(self, plan: Plan) -> Plan:
        by = By(self.cleaned_data["by"])
        return plan.but(leg=traveling_by(self.party, plan.leg, by, self.ruleset))


def _serves_as(carrier: Carrier, kind: ConveyanceKind) -> bool:
    """A flying mount can also be ridden on the ground. One with no seat can only pull."""
    if carrier.is_mount and not carrier.seats:
        return False
    return carrier.kind is kind or (kind is ConveyanceKind.MOUNT and carrier.is_mount)


def _manner(kind: ConveyanceKind, owned: list[Carrier]) -> str:
    """A cart is no wagon, so wheels go by their own name."""
    if kind is ConveyanceKind.WHEELED and len({each.name for each in owned}) == 1:
        return f"by {owned[0].name.lower()}"
    return MANNERS[kind]


class SeatsSection(Section):
    def prepare(self) -> None:
        stage = self.game.setting_out
        self._carriers = {e.number: e for e in self.game.conveyances if self._can_be_chosen(e)}
        seated = dict(stage.ride.seats) if stage.ride else {}
        choices = [(str(number), each.name) for number, each in self._carriers.items()]
        choices += [] if stage.is_off_the_ground else [(str(WALKS), "Walks")]
        for each in self.party.active if self._carriers else ():
            if not each.is_animal:
                seat = str(seated.get(each.number, WALKS))
                self.add_select(f"seat_{each.number}", each.name, [*choices, _ANY_SEAT], seat)

    def _can_be_chosen(self, carrier: Carrier) -> bool:
        stage = self.game.setting_out
        if stage.is_off_the_ground:
            return bool(carrier.seats) and carrier.kind is stage.conveyed.kind
        is_grounded = carrier.kind is ConveyanceKind.FLYING and not carrier.is_mount
        return bool(carrier.seats) and carrier.kind not in BOATS and not is_grounded

    def layout(self) -> list[Any]:
        return [row(*self.fields, css_class="even")]

    def revised(self, plan: Plan) -> Plan:
        """The latest choice wins a seat that someone else was given before."""
        chosen = self.by_member("seat")
        seats = {number: int(seat) for number, seat in chosen.items() if seat}
        for number, seat in plan.leg.seats.items():
            carrier = self._carriers.get(seat)
            is_full = carrier and list(seats.values()).count(seat) >= carrier.seats
            if number not in chosen and not is_full:
                seats[number] = seat
        return plan.but(leg=plan.leg.but(seats=seats))
