from typing import Any

from django.contrib.auth import forms as auth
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
        """A phone's keyboard changes the case of a first letter."""
        typed: str = self.cleaned_data["username"]
        match = User.objects.filter(username__iexact=typed).first()
        return match.username if match else typed


class PasswordForm(CrispyForm, auth.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = "At least 8 characters, and not a common one."
        again = self.fields["new_password2"]
        again.label, again.help_text = "New password again", ""
