"""A campaign file that is all but as large as one can be: loading it, and getting it out again."""

from io import BytesIO
from itertools import cycle, islice
from zipfile import ZipFile

from campaign.today.actions import steps
from campaign.transfer.files import archive
from rules.core import limits
from tests.benchmarks.costs import hosting, usual_file
from tests.benchmarks.limits import full_party
from tests.factories import perform


def unpacked_size(file):
    return ZipFile(BytesIO(file)).getinfo("campaign.json").file_size


def largest_file():
    """One run of the largest party's days, repeated. Playing them all would take many minutes."""
    table = full_party(120)
    start = table.get("campaign_file").content
    perform(table.campaign, steps.GoOn(table.game.plan, limits.DAYS_IN_A_RUN))
    file = table.get("campaign_file").content
    saved, _ = archive.unpack(file)
    before, run = saved.entries[: -limits.DAYS_IN_A_RUN], saved.entries[-limits.DAYS_IN_A_RUN :]
    a_day = (unpacked_size(file) - unpacked_size(start)) / len(run)
    days = int(0.98 * archive.MOST_UNPACKED / a_day)

    def entries():
        yield from before
        for day, each in enumerate(islice(cycle(run), days), 1):
            logs = [log.but(day=day) for log in each.logs]
            yield each.but(number=before[-1].number + day, day=day, run=None, logs=logs)

    longer = saved.but(party=saved.party.but(day=days + 1), entries=[])
    return archive.pack(longer, entries(), []), days


def report():
    file, days = largest_file()
    print(
        f"{days:,} days of {limits.CHARACTERS} members, {unpacked_size(file) / 1e6:.0f} MB unpacked:"
    )

    def download(gm):
        assert unpacked_size(gm.get("download/").content) == unpacked_size(file)

    def export(gm):
        assert len(gm.get("party/days.csv").text.splitlines()) == 1 + days

    with hosting(usual_file()) as host:
        host.gm.patience = 900
        host.measure("Loading its file", lambda gm: gm.load(file))
        host.measure("Downloading it", download)
        host.measure("Exporting its days", export)
