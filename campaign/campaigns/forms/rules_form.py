from collections.abc import Callable
from typing import ClassVar

import msgspec

from campaign.campaigns.actions import campaigns
from campaign.campaigns.forms.changes import ChangesForm
from campaign.journal.unjournaled import UnjournaledChange
from rules.core.errors import Refused
from rules.state.ruleset import Preset, Ruleset
from rules.systems.games import foreign_settings
from rules.systems.system import GameSystem


class RulesForm(ChangesForm):
    """Each field is named as the ruleset's own. Those of other games are dropped."""

    notice = "Saved. It applies from now on."
    in_brief: ClassVar[Callable[[Ruleset], str]]

    @classmethod
    def title_in(cls, system: GameSystem) -> str:
        return cls.title

    @classmethod
    def settings_in(cls, preset: Preset) -> set[str]:
        return cls.base_fields.keys() - {"token"} - foreign_settings(preset)

    def prepare(self) -> None:
        if not self.settings_in(self.ruleset.preset):
            raise Refused(f"{self.ruleset.preset.label} has no such settings.")
        self.title = self.title_in(self.game.system)
        self.drop(foreign_settings(self.ruleset.preset))
        self.initial = msgspec.structs.asdict(self.ruleset)

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(campaigns.set_rules, **self.changes())
