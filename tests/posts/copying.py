"""A GM at the dialog of a post."""

from tests.forums import Seen
from tests.table import select, text, values


class Dialog:
    """It is opened from the latest day unless a subject is given, and stays open."""

    def __init__(self, table, *subject, **choices):
        party = table.party
        self.table = table
        self.subject = subject or ("post_days", max(party.day - (not party.today.steps), 1))
        self.opened = self.preview = table.get(*self.subject)
        self.choices = values(self.opened)
        if choices:
            self.choose(**choices)

    def choose(self, **choices):
        self.choices |= {name: [value] for name, value in choices.items()}
        self.preview = self.table.get(*self.subject, **self.choices)
        return self

    @property
    def post(self):
        parts = [each.text() for each in select(self.preview, "textarea")]
        return Seen(self.choices["markup"][0], parts)

    @property
    def remarks(self):
        return text(self.preview, ".warning")

    def copy(self):
        (field,) = (each.attributes for each in select(self.preview, "#coverage"))
        self.marked = self.table.send(field["hx-post"], coverage=field["value"])
        return self.post

    def take_back(self):
        return self.table.send(select(self.marked, "#unmark")[0].attributes["hx-post"])


def offered(table, **choices):
    """What is new, with every line and roll, but no status or question."""
    return Dialog(table, **{"ledger": "on", "status": "", "question": ""} | choices)


def is_nothing_new(table):
    dialog = offered(table)
    return not dialog.post.parts and "Nothing is new" in dialog.remarks
