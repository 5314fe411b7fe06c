"""Loading a campaign from its file, and deleting one."""

from django import forms
from django.core.exceptions import ValidationError

from campaign.files.archive import MOST_BYTES
from campaign.forms.base import Crispy, GameForm
from campaign.forms.fields import TextField
from campaign.forms.uploads import UploadField


class LoadForm(Crispy, forms.Form):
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
