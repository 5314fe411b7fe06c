"""What the console is told. A link's secret is never in it."""

import logging
import re

from campaign.hosting.troubles import trouble_behind

_SECRET = re.compile(r"(/(?:join|invitation|setup|enter)/)[\w-]+")


class RedactingFormatter(logging.Formatter):
    """A traceback is for a fault of Hardtack's own. A full disk or a stranger gets one line."""

    def format(self, record: logging.LogRecord) -> str:
        trouble = trouble_behind(record.exc_info[1] if record.exc_info else None)
        if trouble or record.name.startswith("django.security"):
            text = f"{record.getMessage()} {trouble or ''}"
        else:
            text = super().format(record)
        return f"{self.formatTime(record)} " + _SECRET.sub(r"\1...", text)
