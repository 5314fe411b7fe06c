"""A player's say on the party's heading and pace, which is a part of their orders."""

from typing import Any

from django import forms
from django.utils.text import capfirst

from campaign.models.votes import Heading, Vote
from campaign.today.forms.votes import USUAL_HEADINGS, HeadingField
from campaign.today.readers.votes import has_set_out, read_tally, votes
from campaign.today.words.votes import heading_label
from campaign.web.fields import choice
from campaign.web.form_layout import Text, row
from campaign.web.forms import ActionForm
from campaign.world.forms.hexes import HexField
from campaign.world.readers.center import read_destinations
from rules.core.units import listed
from rules.state.choices import Pace
from rules.systems.system import Feature
from rules.travel.routes import require_elsewhere

_NO_SAY = ("", "No preference")


class VotingForm(ActionForm):
    """A player has one vote, however many characters they play."""

    newer_fields = ("heading", "hex", "pace")

    def ask_for_a_vote(self) -> None:
        cast = votes(self.game)
        vote = next((cast[number] for number in self.game.own_characters if number in cast), Vote())
        offered = forms.Select(choices=[_NO_SAY, *self._headings(vote.heading)])
        when = " for tomorrow" if has_set_out(self.game) else ""
        self.fields["heading"] = HeadingField(
            label=f"Your vote{when}: which way?", required=False, widget=offered
        )
        self.initial.update(heading=vote.heading_code, pace=vote.pace)
        if self.game.nearby:
            self.fields["hex"] = HexField(label="Or to hex", required=False)
        if self.game.system.has(Feature.PACES):
            self.fields["pace"] = pace = choice(Pace, label="At what pace?", required=False)
            pace.choices = [_NO_SAY, *((each.value, each.label) for each in Pace)]

    def _headings(self, chosen: Heading | None) -> list[tuple[str, str]]:
        places = [(str(hex), f"To {name}") for hex, name in read_destinations(self.game)]
        others = [chosen] if chosen and chosen.hex and chosen.code not in dict(places) else []
        labels = ((e.code, heading_label(self.game, e)) for e in (*USUAL_HEADINGS, *others))
        return [*((code, capfirst(label)) for code, label in labels), *places]

    def vote_layout(self) -> list[Any]:
        if "heading" not in self.fields:
            return []
        tally = read_tally(self.game)
        options = [each for count in tally.counts for each in count] if tally else []
        said = [f"{each.label} ({listed(each.voters)})" for each in options]
        so_far = [Text(f"Votes so far: {'; '.join(said)}.", "quiet mb-3")] if said else []
        return ["heading", row("hex", "pace"), *so_far]

    def vote(self) -> Vote | None:
        """None if the form did not ask."""
        data = self.cleaned_data
        if "heading" not in data:
            return None
        heading = Heading(hex=data["hex"]) if data.get("hex") else data["heading"]
        if heading and heading.hex and self.game.atlas:
            self.game.atlas.require_on_map([heading.hex])
            require_elsewhere(self.party, heading.hex)
        return Vote(heading, data.get("pace"))
