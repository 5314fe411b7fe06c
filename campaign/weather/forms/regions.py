from typing import Any

import msgspec
from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.weather.actions import regions
from campaign.weather.forms.choosing import climate_choices
from campaign.weather.forms.subjects import SubjectForm
from campaign.web.fields import TextField, tick
from campaign.web.form_layout import pruned, row
from campaign.web.forms import ActionForm
from campaign.web.tags import TagsField
from rules.party.known_tags import known_tags
from rules.state.climates import Region
from rules.systems.games import foreign_terrain_settings

_NEW = Region("", "")
_EDITED = ("name", "climate", "tags", "thin_air")


class RegionForm(SubjectForm):
    """With no region in its address, it adds one."""

    name = TextField()
    thin_air = tick("Thin air: each hour of travel counts as two toward a forced march")

    def prepare(self) -> None:
        key = self.subject.get("region")
        self.kept = regions.find_region(self.ruleset, key) if key else _NEW
        self.title = f"Edit {self.kept.name}" if key else "Add a region"
        self.initial = msgspec.structs.asdict(self.kept)
        choices = {"": "The campaign’s"} | climate_choices(self.ruleset)
        self.fields["climate"] = forms.ChoiceField(choices=choices, required=False)
        self.fields["tags"] = TagsField(
            known=known_tags(self.party, self.ruleset), help_text="For custom rules to look for."
        )
        self.drop(foreign_terrain_settings(self.ruleset.preset) & {"thin_air"})
        if not key:
            where = "Paint it on the map" if self.game.atlas else "Choose it in the plan"
            self.notice = f"Added. {where} for it to count."

    def layout(self) -> list[Any]:
        return pruned([row("name", "climate"), "tags", "thin_air"], self.fields)

    def action(self) -> UnjournaledChange:
        values = {name: self.cleaned_data[name] for name in _EDITED if name in self.fields}
        if self.kept.key:
            return UnjournaledChange.of(regions.revise_region, self.kept.key, values)
        return UnjournaledChange.of(regions.save_region, _NEW.but(**values))


class DeleteRegionForm(ActionForm):
    region = forms.CharField()

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(regions.delete_region, self.cleaned_data["region"])
