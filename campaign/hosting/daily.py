"""The backup that a server makes each day."""

import logging
import time
from datetime import UTC, datetime, timedelta

from django.core.management import call_command
from django.db import connection

from campaign.hosting import backups, locks, watching
from campaign.models import Campaign

_HOUR = 60 * 60


def keep_backing_up() -> None:
    """For a thread of the server. A failure is reported, and tried again in an hour."""
    while True:
        try:
            back_up_if_due()
        except Exception as error:
            logging.getLogger(__name__).error("The daily backup failed: %s", error)
        connection.close()
        time.sleep(_HOUR)


def back_up_if_due() -> None:
    watching.check()
    with locks.upkeep():
        if _is_due() and Campaign.objects.exists():
            backups.back_up("daily")
            call_command("clearsessions")


def _is_due() -> bool:
    """The nearest backup counts, not the last: that may be dated by a clock that was ahead."""
    now = datetime.now(UTC)
    ages = (abs(now - backups.made_at(each)) for each in backups.listed("daily"))
    return all(age >= timedelta(days=1) for age in ages)
