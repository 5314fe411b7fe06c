"""Marking a post as made, and taking the mark back."""

import msgspec
from django import forms
from django.core.exceptions import ValidationError

from campaign.models.posts import Coverage
from campaign.posts.actions import MarkPosted, UnmarkPost
from campaign.posts.coverage import as_posted
from campaign.posts.readers import public_days
from campaign.web.forms import ActionForm


class MarkForm(ActionForm):
    """It marks what the dialog drew, which may be less than there is by now."""

    coverage = forms.CharField(widget=forms.HiddenInput)

    def clean_coverage(self) -> Coverage:
        try:
            return msgspec.json.decode(self.cleaned_data["coverage"], type=Coverage)
        except msgspec.DecodeError:
            raise ValidationError("This post is damaged. Close it and open it again.") from None

    def action(self) -> MarkPosted:
        copied = self.cleaned_data["coverage"]
        days = public_days(self.game, copied.days)
        return MarkPosted(copied, {day.number: as_posted(day) for day in days})


class UnmarkForm(ActionForm):
    def action(self) -> UnmarkPost:
        return UnmarkPost(self.number)
