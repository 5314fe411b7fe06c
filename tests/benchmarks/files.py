"""A campaign file that is all but as large as one can be: loading it, and getting it out again."""

from io import BytesIO
from zipfile import ZipFile

import msgspec

from campaign.today.actions import steps
from campaign.transfer.files import archive
from rules.core import limits
from tests.benchmarks.costs import hosting, short_file
from tests.benchmarks.limits import full_party
from tests.factories import perform


def unpacked_size(file):
    return ZipFile(BytesIO(file)).getinfo("campaign.json").file_size


def largest_file():
    """A day of the largest party, repeated. Playing them all would take many minutes."""
    table = full_party(120)
    perform(table.campaign, steps.GoOn(table.game.plan, limits.DAYS_IN_A_RUN))
    saved, _ = archive.unpack(table.get("campaign_file").content)
    last = saved.entries[-1]
    days = int(0.98 * archive.MOST_UNPACKED / len(msgspec.json.encode(last)))

    def entries():
        yield from saved.entries
        for day in range(last.day + 1, days + 1):
            logs = [log.but(day=day) for log in last.logs]
            yield last.but(number=last.number + day, day=day, run=None, logs=logs)

    longer = saved.but(name="Long", party=saved.party.but(day=days + 1), entries=[])
    return archive.pack(longer, entries(), []), days


def report():
    file, days = largest_file()
    size = unpacked_size(file)
    print(f"{days:,} days of {limits.CHARACTERS} members, {size / 1e6:.0f} MB unpacked:")

    def download(gm):
        assert unpacked_size(gm.get("download/").content) == size

    def export(gm):
        assert len(gm.get("party/days.csv").text.splitlines()) == 1 + days

    with hosting(short_file()) as host:
        host.gm.patience = 900
        host.measure("Loading its file", lambda gm: gm.load(file))
        host.measure("Downloading it", download)
        host.measure("Exporting its days", export)
