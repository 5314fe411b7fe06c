from typing import Any

from axes.models import AccessAttempt
from django.contrib.auth.management.commands import changepassword

from campaign.hosting.backups import require_a_database
from campaign.hosting.sign_in import throttled_name
from campaign.models import User
from rules.errors import Refused


class Command(changepassword.Command):
    """Django's, for someone who may have forgotten their name too, and is likely locked out."""

    def handle(self, *args: Any, **options: Any) -> str | None:
        require_a_database()
        gm = User.objects.filter(username__iexact=options["username"]).first()
        if gm is None:
            names = ", ".join(User.objects.order_by("pk").values_list("username", flat=True))
            raise Refused(f"Name one of this server's accounts: {names or 'it has none'}")
        done = super().handle(*args, **options | {"username": gm.username})
        name = throttled_name(None, {"username": gm.username})
        AccessAttempt.objects.filter(username=name).delete()
        return done
