"""Loading a campaign from its file, and deleting one."""

from django import forms
from django.core.exceptions import ValidationError

from campaign.transfer.files.archive import MOST_BYTES
from campaign.web.fields import TextField
from campaign.web.forms import CrispyForm, GameForm
from campaign.web.uploads import UploadField


class LoadForm(CrispyForm, forms.Form):
    file = UploadField(
        most=MOST_BYTES,
        label="A campaign file",
        help_text="Downloaded from a campaign’s Settings, here or on another server.",
    )


class DeleteForm(GameForm):
    title = "Delete this campaign"
    button = "Delete it for good"

    name = TextField(label="Type its name to delete it")

    def clean_name(self) -> str:
        typed, name = self.cleaned_data["name"], self.game.campaign.name
        if typed.casefold().replace("’", "'") != name.casefold().replace("’", "'"):
            raise ValidationError(f"That is not its name, which is {name}.")
        return name
