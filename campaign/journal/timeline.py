"""Moving the party back and forth along the journal. Nothing here is played again."""

from collections.abc import Sequence

from campaign.journal.changes import applied, rewound
from campaign.journal.writing import Write
from campaign.models import Entry, Log
from rules.state.party import Party


def stages(party: Party, entries: Sequence[Entry]) -> list[Party]:
    """The party before each of the journal's last entries, and then as it is."""
    parties = [party]
    for entry in reversed(entries):
        parties.append(rewound(parties[-1], entry.changes))
    return parties[::-1]


def take_back(write: Write, entries: Sequence[Entry]) -> None:
    """No entry that is left may stand on these, which come in their order."""
    write.save(rewound(write.party, [change for each in entries for change in each.changes]))
    _mark(write, entries, undone_by=write.click.author)


def put_back(write: Write, entries: Sequence[Entry]) -> None:
    write.save(applied(write.party, (change for each in entries for change in each.changes)))
    _mark(write, entries, undone_by="")


def _mark(write: Write, entries: Sequence[Entry], undone_by: str) -> None:
    marked = write.campaign.entries.filter(pk__in=[each.pk for each in entries])
    marked.update(undone_by=undone_by)
    if any(each.is_step for each in entries):
        _date_edits(write, since=entries[0].number)


def _date_edits(write: Write, since: int) -> None:
    """An edit is told on the day that it was made or, while that is undone, on the day it is."""
    day, later = write.party.day, write.campaign.entries.standing().filter(number__gte=since)
    logs = Log.objects.filter(entry__in=later.filter(is_step=False)).only("entry", "day")
    # A correction has a second log, on the day that it corrects.
    own_logs = {log.entry_id: log for log in logs.order_by("-pk")}
    for pk, is_step, made_on in later.reverse().values_list("pk", "is_step", "day"):
        if is_step:
            day = made_on
        elif (log := own_logs[pk]).day != min(made_on, day):
            log.day = min(made_on, day)
            log.save(update_fields=["day"])
