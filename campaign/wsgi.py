import os
from contextlib import suppress

from django.core.wsgi import get_wsgi_application
from django.db import OperationalError, connection

from campaign.hosting import upgrades

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
application = get_wsgi_application()

# A database that is down is no reason not to start: pages say so until it is back.
with suppress(OperationalError):
    upgrades.require_no_lost_database()
connection.close()
