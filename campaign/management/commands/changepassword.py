from getpass import getpass
from typing import Any

from axes.models import AccessAttempt
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.management.commands import changepassword

from campaign.accounts.actions import change_password
from campaign.hosting import watching
from campaign.hosting.backups import require_a_database
from campaign.hosting.sign_in import throttled_name
from campaign.models import User
from rules.core.errors import Refused

_TRIES = 3


class Command(changepassword.Command):
    """For someone who may have forgotten their name too, and is likely locked out."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> str:
        require_a_database()
        password = self._typed_twice(_account(options["username"]))
        # Only now, so that a prompt left open keeps no backup or restore waiting.
        with watching.safe_upkeep():
            gm = _account(options["username"])
            change_password(gm, password)
            name = throttled_name(None, {"username": gm.username})
            AccessAttempt.objects.filter(username=name).delete()
        return f"Password changed successfully for user '{gm}'"

    def _typed_twice(self, gm: User) -> str:
        self.stdout.write(f"Changing password for user '{gm}'")
        for _ in range(_TRIES):
            typed = {"new_password1": getpass(), "new_password2": getpass("Password (again): ")}
            if not (errors := SetPasswordForm(gm, typed).errors):
                return typed["new_password1"]
            self.stderr.write("\n".join(str(each) for field in errors.values() for each in field))
        raise Refused(f"The password is unchanged after {_TRIES} tries.")


def _account(name: str | None) -> User:
    gm = User.named(name or "")
    if gm is None:
        names = ", ".join(User.objects.order_by("pk").values_list("username", flat=True))
        raise Refused(f"Name one of this server's accounts: {names or 'it has none'}")
    return gm
