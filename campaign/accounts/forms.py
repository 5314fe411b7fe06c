from typing import Any

from django.contrib.auth import forms as auth
from django.core.exceptions import ValidationError
from django.views.decorators.debug import sensitive_variables

from campaign.models import User
from campaign.web.forms import CrispyForm


class SetupForm(CrispyForm, auth.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]
        labels = {"username": "Your name"}
        help_texts = {"username": "You sign in with it, and the journal shows it. No spaces."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        self.fields["password2"].label, self.fields["password2"].help_text = "Password again", ""

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        if User.namesakes(typed):
            raise ValidationError("Another GM has that name. Choose a different one.")
        return typed


class SignInForm(CrispyForm, auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match an account.",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Your name"

    @sensitive_variables()
    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        gm = User.named(typed)
        return gm.username if gm else typed


class PasswordForm(CrispyForm, auth.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = "At least 8 characters, and not a common one."
        again = self.fields["new_password2"]
        again.label, again.help_text = "New password again", ""
