"""`number` is the site's, which is a cave's."""

from django import forms

from campaign.caves.actions.edits import Kindle
from campaign.caves.forms.orders import KindleForm
from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.sites.actions import EnterNewSite, EnterSite, LeaveSite, MakeNoise, TakeTurns
from campaign.web.fields import AmountField, TextField, tick
from campaign.web.forms import ActionForm, StepForm
from campaign.web.game import Game
from rules.caving.clock import MOST_TURNS, TURN
from rules.caving.sites import Resting, Site, Turns
from rules.core.units import HOUR

_TURNS = amounts.count_of("turn", "3").also(HOUR // TURN, "h,hr,hour")


def _site(game: Game, number: int) -> Site:
    cave = game.cave(number)
    return Site(cave.number, cave.name)


class EnterForm(ActionForm):
    def action(self) -> Edit:
        return EnterSite(_site(self.game, self.number))


class NewSiteForm(ActionForm):
    title = "Enter a new site"
    button = "Enter"
    name = TextField(placeholder="The Barrow", help_text="Players see this name.")

    def action(self) -> EnterNewSite:
        return EnterNewSite(self.cleaned_data["name"])


class LeaveForm(ActionForm):
    def action(self) -> Edit:
        return LeaveSite(_site(self.game, self.number))


class NextTurnForm(StepForm):
    resting = tick("Rest")

    def taking(self, count: int, resting: Resting) -> TakeTurns:
        site, orders = _site(self.game, self.number), self.game.campaign.caving_orders
        return TakeTurns(Turns(site, orders, count, resting))

    def action(self) -> TakeTurns:
        return self.taking(1, Resting.THROUGHOUT if self.cleaned_data["resting"] else Resting.NEVER)


class SeveralTurnsForm(NextTurnForm):
    title = "Take several turns"
    button = "Take them"
    field_order = ["turns", "resting"]
    turns = AmountField(
        _TURNS,
        least=1,
        most=MOST_TURNS,
        initial=3,
        help_text="They stop early at an encounter, a failing light, or a rule that stops the day.",
    )
    resting = tick("Rest whenever a rest is due", initial=True)

    def prepare(self) -> None:
        super().prepare()
        if not self.ruleset.rest_every_turns:
            del self.fields["resting"]

    def action(self) -> TakeTurns:
        resting = Resting.WHEN_DUE if self.cleaned_data.get("resting") else Resting.NEVER
        return self.taking(self.cleaned_data["turns"], resting)


class NoiseForm(StepForm):
    def action(self) -> MakeNoise:
        return MakeNoise(_site(self.game, self.number), self.game.campaign.caving_orders)


class LightForm(KindleForm):
    """The bearer is chosen in the form, not by its address."""

    bearer = forms.IntegerField()

    def action(self) -> Kindle:
        return self.kindling(self.cleaned_data["bearer"])
