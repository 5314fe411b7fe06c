"""The Rules page as a post, in the sections that the GM chooses."""

from collections.abc import Iterator
from typing import Any

from django import forms

from campaign.campaigns.forms.overview import house_rules
from campaign.posts.blocks import Block, Bullets, Heading, Prose
from campaign.posts.forms.base import PostForm
from campaign.reference.as_post import Section, read_sections
from campaign.web.fields import ticks
from campaign.web.form_layout import columns, row, segmented
from rules.core.errors import Refused

ALL, OWN, CHOSEN = "all", "own", "chosen"
_OWN_SECTIONS = ("house", "custom")


class RulesPostForm(PostForm):
    title = "Copy the rules as a post"
    tells_of_play = False
    holds = forms.ChoiceField(
        label="The post holds",
        choices=[(ALL, "All the rules"), (OWN, "House rules"), (CHOSEN, "Some sections")],
        widget=forms.RadioSelect,
    )

    def prepare(self) -> None:
        if self.game.campaign.sharing.hides_dcs:
            hidden = "DCs" if self.game.has["dcs"] else "the figures that rolls need"
            raise Refused(
                f"You keep {hidden} hidden, and the rules would give them away. "
                "Show them on the Players page to post the rules."
            )
        self.drop(self.fields.keys() - {"holds", "markup"})
        self.sections = [*self._house_rules(), *read_sections(self.game)]
        choices = [(each.key, each.title) for each in self.sections]
        self.fields["sections"] = ticks(choices, str, label="Sections", required=False)

    def usual(self) -> dict[str, Any]:
        return {"holds": ALL}

    def layout(self) -> list[Any]:
        return [segmented("holds"), row("markup"), columns("sections")]

    def subject(self) -> Iterator[Block]:
        yield Heading(f"The rules of {self.game.campaign.name}")
        yield Prose(f"This campaign plays by {self.ruleset.preset.label}.")
        for section in self._wanted():
            yield from section.blocks

    def parts(self) -> list[str]:
        return super().parts() if self._wanted() else []

    def remarks(self) -> list[str]:
        if self._wanted():
            return []
        if self.cleaned_data["holds"] == OWN:
            return ["This campaign has no house rules or custom rules that players may know of."]
        return ["Tick the sections to post."]

    def _wanted(self) -> list[Section]:
        holds = self.cleaned_data["holds"]
        keys = _OWN_SECTIONS if holds == OWN else self.cleaned_data["sections"]
        return [each for each in self.sections if holds == ALL or each.key in keys]

    def _house_rules(self) -> Iterator[Section]:
        """Not the terrains, whose figures players are not shown."""
        changed = (each for each in house_rules(self.game) if each.ours != each.usual)
        if lines := [f"{e.label}: {e.ours} (usually {e.usual})" for e in changed]:
            yield Section("house", "House rules", [Heading("House rules"), Bullets(lines)])
