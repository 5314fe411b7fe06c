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

# They need the models.
from tests.benchmarks import files, forecast, journal, key, limits, load, pages, pictures  # noqa: E402

call_command("migrate", verbosity=0)
for part in (pages, forecast, load, journal, pictures, limits, key, files):
    if sys.argv[1:] in ([], [part.__name__.rpartition(".")[2]]):
        part.report()
