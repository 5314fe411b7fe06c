"""Searching the key, and showing an entry's text to players."""

from contextlib import suppress

from django.core.exceptions import ValidationError

from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.fields import ProseField, TextField, choice
from campaign.web.forms import ActionForm, GameForm
from campaign.world.actions import showing
from campaign.world.forms.hexes import read_hex
from campaign.world.forms.places import location_of
from campaign.world.readers.key import Among, KeyEntry, KeySearch, folded, read_entries
from rules.core import limits
from rules.core.errors import Refused
from rules.state.hexes import Hex
from rules.world import fog


class KeySearchForm(GameForm):
    q = TextField(label="Search the key", required=False, placeholder="Hex, name or text")
    among = choice(Among, label="Among", required=False)

    def search(self) -> KeySearch:
        """A hex is looked for in other entries' text too, as a key has cross-references."""
        self.is_valid()
        typed, among = self.cleaned_data.get("q", ""), self.cleaned_data.get("among") or Among.ALL
        if hex := _hex_in(typed):
            return KeySearch((str(hex),), hex, among)
        return KeySearch(tuple(folded(typed).split()), None, among)


def _hex_in(typed: str) -> Hex | None:
    with suppress(ValidationError):
        return read_hex(typed)
    return None


class ShowTextForm(ActionForm):
    """All of an entry's private text."""

    def prepare(self) -> None:
        (self.entry,) = read_entries(self.game, [location_of(self.game, self.number)])

    def shown_text(self, entry: KeyEntry) -> str:
        if not entry.secret:
            raise Refused(f"{entry.location.name} has no text to show.")
        return entry.secret

    def action(self) -> showing.ShowText:
        location = self.entry.location
        self.notice = f"Players can now read about {location.name}."
        if not fog.is_on_their_map(self.party, location):
            self.notice += " It is marked found, to put it on their map."
        return showing.ShowText(self.number, self.shown_text(self.entry))


class ShowPartForm(ShowTextForm):
    button = "Show to players"

    text = ProseField(
        rows=12,
        label="What players will read",
        max_length=limits.SECRET_LENGTH,
        help_text="Cut or reword it. Your private text stays as it is.",
    )

    def prepare(self) -> None:
        super().prepare()
        self.title = f"Show part of {self.entry.location.name}"
        self.initial["text"] = self.entry.shown or self.entry.secret

    def clean_text(self) -> str:
        if not self.cleaned_data["text"]:
            raise ValidationError("That leaves nothing to show.")
        return str(self.cleaned_data["text"])

    def shown_text(self, entry: KeyEntry) -> str:
        return str(self.cleaned_data["text"])


class StopShowingForm(ActionForm):
    def action(self) -> UnjournaledChange:
        name = location_of(self.game, self.number).name
        self.notice = f"Players can no longer read the text of {name}."
        return UnjournaledChange.of(showing.stop_showing, self.number)
