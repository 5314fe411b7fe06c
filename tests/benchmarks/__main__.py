import os
import sys

import django
from django.conf import settings
from django.core.management import call_command

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ.pop("DATABASE_URL", None)
settings.ROOT_URLCONF = "tests.benchmarks.urls"
settings.ALLOWED_HOSTS = ["testserver"]
django.setup()

from tests.benchmarks import journal, pages, pictures  # noqa: E402 (they import models)

call_command("migrate", verbosity=0)
for name, part in {"pages": pages, "journal": journal, "pictures": pictures}.items():
    if sys.argv[1:] in ([], [name]):
        part.report()
