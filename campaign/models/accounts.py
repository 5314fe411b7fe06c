import hashlib
import secrets
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A GM."""

    @classmethod
    def namesakes(cls, name: str) -> list["User"]:
        """Those of that name in any case. SQLite's `iexact` knows the cases of A to Z alone."""
        return [gm for gm in cls.objects.all() if gm.username.casefold() == name.casefold()]

    @classmethod
    def named(cls, typed: str) -> "User | None":
        """A phone's keyboard changes the case of a first letter, so any case will do.

        Release 1.0.0 allowed names that differ only in case. Each of those is known by its own.
        """
        found = cls.namesakes(typed)
        if len(found) == 1:
            return found[0]
        return next((gm for gm in found if gm.username == typed), None)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class LinkManager(models.Manager["Link"]):
    def issue(self, **fields: Any) -> str:
        """Make a link and return its secret, of which only a digest is kept."""
        secret = secrets.token_urlsafe(24)
        self.create(digest=_digest(secret), **fields)
        return secret

    def opened_by(self, secret: str) -> models.QuerySet["Link"]:
        return self.filter(digest=_digest(secret))


class Link(models.Model):
    """An unguessable address that makes an account, admits a co-GM, or signs in a demo's GM."""

    class Purpose(models.TextChoices):
        SETUP = "setup"
        SIGN_IN = "sign_in"
        CO_GM = "co_gm"
        NEW_GM = "new_gm"

    digest = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=20, choices=Purpose)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    campaign = models.ForeignKey("Campaign", models.CASCADE, null=True, related_name="invitations")

    objects: ClassVar[LinkManager] = LinkManager()

    def __str__(self) -> str:
        return self.get_purpose_display()
