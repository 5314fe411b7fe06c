import hashlib
import secrets
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A GM."""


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
