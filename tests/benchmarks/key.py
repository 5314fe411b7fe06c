"""The pages of play with a full key, beside the same map with few locations."""

from functools import partial
from itertools import count
from random import Random
from statistics import median

from campaign.world.actions import maps
from rules.core import limits
from rules.world.atlas import Location
from tests.benchmarks import campaigns
from tests.benchmarks.pages import Sitting
from tests.benchmarks.tabs import InProcess, Tab
from tests.benchmarks.timing import MOST_SECONDS, medians, seconds, show
from tests.factories import GMFactory, prepare
from tests.table import Table
from tests.transfer.test_archives import loaded

_SIDE, _ROUNDS = 55, 7


def full_key(atlas):
    """Made-up words, which compress about as prose does. Those of `atlas` are among its entries."""
    random, names = Random(1), {each.hex: each.name for each in atlas.locations}
    words = ["".join(random.choices("etaoinshrdlué", k=2 + n % 8)) for n in range(3000)]
    hexes = list(dict.fromkeys((*names, *atlas.grid)))[: limits.LOCATIONS]
    texts = (" ".join(random.choices(words, k=1000))[: limits.SECRET_LENGTH] for _ in hexes)
    return [
        Location(0, hex, names.get(hex, f"Place {hex}"), secret=text)
        for hex, text in zip(hexes, texts, strict=True)
    ]


def on_its_way():
    gm = GMFactory()
    table = Table(gm, campaigns.played(gm, days=5, lines=120, side=_SIDE))
    campaigns.head_for_a_corner(table)
    return table


def trials_of(table):
    sitting, edits = Sitting(table), count()
    key, number = Tab.in_process(table, "key"), table.game.atlas.locations[0].number

    def edit(field):
        typed = {field: f"Edit {next(edits)}"}
        return seconds(partial(table.submit, "location", number, **typed)) + key.refresh()

    return {
        "Resolving a day, until the GM's page is up to date": sitting.resolve,
        "A player's page after a day, averaged over six": sitting.follow,
        "Today, loaded with nothing changed": sitting.gm.load,
        "The map": Tab.in_process(table, "map").load,
        "The key": key.load,
        "Searching its text": Tab(InProcess(table), f"{table.url('key')}?q=dryad+oak").load,
        "Opening, editing and saving an entry, until the key is up to date": lambda: edit("secret"),
        "The same for its name, which draws the land again": lambda: edit("name"),
    }


def report():
    few, full = on_its_way(), on_its_way()
    entries = full_key(full.game.atlas)
    importing = seconds(lambda: prepare(full.campaign, maps.import_key, entries))
    print(f"A key of {limits.LOCATIONS:,} entries of {limits.SECRET_LENGTH:,} characters:")
    show("Saving it", importing, MOST_SECONDS, "s")
    trials = {(e, what): trial for e in (few, full) for what, trial in trials_of(e).items()}
    times = medians(trials, _ROUNDS)
    for what in (what for table, what in trials if table is full):
        show(
            f"{what} ({1000 * times[few, what]:.0f} ms with few)",
            1000 * times[full, what],
            None,
            "ms",
        )
    file = full.get("campaign_file").content
    downloading = median(seconds(lambda: full.get("campaign_file")) for _ in range(3))
    show(
        f"Downloading the campaign file, of {len(file) / 1e6:.1f} MB",
        downloading,
        MOST_SECONDS,
        "s",
    )
    show("Loading it", seconds(lambda: loaded(file)), MOST_SECONDS, "s")
