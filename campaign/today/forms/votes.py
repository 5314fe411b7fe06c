"""The fields of a vote, and the GM's taking one."""

from typing import Any

from django import forms

from campaign.models.votes import Heading, Vote
from campaign.today.actions.votes import TakeVote
from campaign.web.fields import choice
from campaign.web.forms import StepForm
from campaign.world.forms.hexes import read_hex
from campaign.world.forms.routes import route_to
from rules.state.choices import Direction, Pace

USUAL_HEADINGS = (Heading(), Heading(stays=True), *map(Heading, Direction))


class HeadingField(forms.CharField):
    """It takes any hex, since the places on offer change as the party moves."""

    def clean(self, value: Any) -> Heading | None:
        if not (code := super().clean(value)):
            return None
        usual = {each.code: each for each in USUAL_HEADINGS}
        return usual.get(code) or Heading(hex=read_hex(code))


class TakeVoteForm(StepForm):
    """The button names what it takes, so that a vote which has just come in changes nothing."""

    heading = HeadingField(required=False)
    pace = choice(Pace, required=False)

    def action(self) -> TakeVote:
        vote = Vote(self.cleaned_data["heading"], self.cleaned_data["pace"])
        goal = vote.heading and vote.heading.hex
        route = route_to(self.game, goal) if goal and goal != self.party.goal else None
        return TakeVote(vote, route)
