import os

import django
from django.conf import settings
from django.core.management import call_command

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ.pop("DATABASE_URL", None)
settings.ROOT_URLCONF = "tests.benchmarks.urls"
settings.ALLOWED_HOSTS = ["testserver"]
django.setup()

from tests.benchmarks.pages import report  # noqa: E402 (it imports models)

call_command("migrate", verbosity=0)
report()
