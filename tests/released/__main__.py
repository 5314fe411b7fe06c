"""Stores this release's campaign: `python -m tests.released`."""

import os

import django
from django.conf import settings
from django.core.management import call_command

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ.pop("DATABASE_URL", None)
settings.ALLOWED_HOSTS = ["testserver"]
del settings.PASSWORD_HASHERS[0]
django.setup()

from tests.released.making import store  # noqa: E402 (it imports models)

call_command("migrate", verbosity=0)
store()
