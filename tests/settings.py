import atexit
import os
import shutil
import tempfile

from campaign.hosting import data_folder

os.environ["HARDTACK_DATA"] = tempfile.mkdtemp(prefix="hardtack-tests-")
os.environ.pop("HARDTACK_URL", None)
atexit.register(shutil.rmtree, os.environ["HARDTACK_DATA"], ignore_errors=True)

data_folder.prepare()

from campaign.settings import *  # noqa: E402, F403
from campaign.settings import DATA_FOLDER, DATABASES, MIDDLEWARE  # noqa: E402

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PASSWORD_HASHERS = [f"django.contrib.auth.hashers.{e}PasswordHasher" for e in ("MD5", "PBKDF2")]

# It makes its process a server of the database for life. The tests' real servers all have it.
MIDDLEWARE = [each for each in MIDDLEWARE if not each.endswith("DatabaseGuardMiddleware")]

# A file, as in use: in memory, SQLite would not lock as it really does.
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": DATA_FOLDER / "test.sqlite3"}
