import io
import json
import random
import zipfile
from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from campaign.models import Campaign
from campaign.transfer.files import archive
from campaign.versions import VERSION
from tests.factories import CampaignFactory, GMFactory
from tests.history.caving_moves import CavingMoves
from tests.history.model import each_walk, state
from tests.history.world_moves import WorldMoves
from tests.released.making import add_picture
from tests.table import Table, errors, text, upload

# Access to a campaign stays with its server, and a forecast can be played again.
NOT_IN_THE_FILE = {"User", "Link", "Seat", "Forecast", "SpentToken"}
OF_THIS_SERVER = {"stamp", "id", "revision", "players_revision", "changed_at", "stored_answers"}


def load(table, file):
    return table.client.post(reverse("load"), {"file": upload(file)})


def loaded(file):
    gm = GMFactory()
    load(Table(gm, None), file)
    return Table(gm, gm.campaigns.get())


def rows_of(campaign):
    """Every column of every model, found by introspection so that a new one is not forgotten."""
    ways = {"Campaign": "pk", "Picture": "map__campaign", "LocationText": "map__campaign"}
    rows = {}
    for model in apps.get_app_config("campaign").get_models():
        if model.__name__ not in NOT_IN_THE_FILE:
            way = ways.get(
                model.__name__, "party__campaign" if hasattr(model, "party") else "campaign"
            )
            names = {f.name for f in model._meta.fields if not f.is_relation} - OF_THIS_SERVER
            order = next((name for name in ("number", "digest") if name in names), "pk")
            found = model.objects.filter(**{way: campaign.pk}).order_by(order)
            rows[model.__name__] = list(found.values(*names))
    return rows


def test_the_sample_with_a_picture_arrives_whole(gm, sample):
    ours = Table(gm, sample)
    add_picture(sample)
    ours.submit("correct", 2, note="A mile more", miles="+1")
    ours.undo()
    file = ours.get("campaign_file").content
    theirs = loaded(file)
    assert theirs.get("picture").content == ours.get("picture").content
    assert archive.unpack(theirs.get("campaign_file").content) == archive.unpack(file)
    before, after = rows_of(sample), rows_of(theirs.campaign)
    for model in ("Entry", "Day", "Undo", "Map", "Picture", "Cave", "EncounterTable", "Gear"):
        assert before[model]
    for model in ("Campaign", "Party"):
        # A value that was never set is stored as {} here, and with its defaults there.
        after[model] = [{k: v and after[model][0][k] for k, v in before[model][0].items()}]
    assert after == before
    for table in (ours, theirs):
        table.step()
    assert theirs.story(5) == ours.story(5)


@each_walk
@pytest.mark.parametrize(("kind", "seed"), [(CavingMoves, 7), (WorldMoves, 8)])
def test_a_random_run_undoes_to_its_beginning_on_another_server(gm, kind, seed, walk):
    ours = Table(gm, CampaignFactory(gm=gm, stocked=False))
    start, beginning = len(ours.standing), state(ours)
    walk(ours, random.Random(seed), kind)
    theirs = loaded(ours.get("campaign_file").content)
    assert state(theirs) == state(ours)
    while len(theirs.standing) > start:
        theirs.undo()
    assert state(theirs) == beginning


def test_no_link_password_or_token_is_in_it(gm, table):
    secret, token = table.seat(1).held.secret, table.campaign.tokens.last().token
    contents = zipfile.ZipFile(io.BytesIO(table.get("campaign_file").content)).read("campaign.json")
    assert [e for e in (secret, gm.password, token) if e.encode() in contents] == []


def edited(path, value):
    def edit(file):
        contents = inner = json.loads(zipfile.ZipFile(io.BytesIO(file)).read("campaign.json"))
        for key in path[:-1]:
            inner = inner[key]
        inner[path[-1]] = value
        return zipped(json.dumps(contents))

    return edit


def zipped(contents, name="campaign.json"):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as bundle:
        bundle.writestr(name, contents)
    return file.getvalue()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file[:-40], "cut short"),
        (lambda file: file[:900] + bytes(4) + file[904:], "bytes have changed"),
        (lambda file: b"Name,Level", "not a Hardtack campaign file"),
        (lambda file: zipped("<sheet/>", "book.xml"), "not a Hardtack campaign file"),
        (lambda file: file + bytes(archive.MOST_BYTES), "over 50 MB"),
        (lambda file: zipped(bytes(archive.MOST_UNPACKED + 1)), "unpacks to over 250 MB"),
        (lambda file: zipped('{"a":' + "[" * 100_000), "damaged"),
        (edited(["version"], VERSION + 1), "newer release"),
        (edited(["party", "day"], "soon"), "$.party.day"),
        (edited(["party", "characters", 0, "hp"], 999), "damaged"),
        (edited(["party", "gear", 0, "holder"], 999), "damaged"),
        (edited(["party", "gear"], []), "journal and the party disagree"),
        (edited(["entries", -1, "changes", -1, "before"], {"campaign_id": 1}), "unknown field"),
        (edited(["entries", -1, "changes", -1, "table"], "users"), "unknown table"),
        (edited(["entries", 0, "inputs"], {"edit": "wish"}), "damaged"),
        (edited(["entries", -1, "number"], 1), "out of order"),
        (edited(["ruleset", "overrides"], {"lost_die": "big"}), "lost_die"),
        (edited(["ruleset", "overrides"], {"day_checks": 17}), "checks a day"),
        (edited(["ruleset", "overrides"], {"site_distance": {"sides": 0}}), "die for a distance"),
        (
            edited(["undos"], [{"summary": "", "taken": {"entries": [9]}, "map_change": None}]),
            "damaged",
        ),
        (edited(["version"], 1), "damaged"),
        (edited(["entries", -1, "inputs"], {"step": "fly"}), "damaged"),
    ],
)
def test_a_bad_file_is_refused_whole_by_its_cause(table, spoil, cause):
    table.step()
    assert cause in errors(load(table, spoil(table.get("campaign_file").content)))["file"]
    assert Campaign.objects.count() == 1


def test_deleting_needs_the_name_and_offers_the_download(gm, sample, campaign):
    table = Table(gm, sample)
    add_picture(sample)
    player, others = table.seat(1), rows_of(campaign)
    assert table.url("campaign_file") in table.get("delete_campaign").content.decode()
    assert "not its name" in errors(table.post("delete_campaign", name="yes"))["name"]
    table.post("delete_campaign", name="the saltmarrow survey ")
    assert not any(rows_of(sample).values())
    assert rows_of(campaign) == others
    assert player.get("play")["HX-Redirect"] == reverse("shut_out")
    assert "is deleted" in text(table.client.get(reverse("home")))


def test_no_file_is_made_that_could_not_be_loaded(table, monkeypatch):
    monkeypatch.setattr(archive, "MOST_UNPACKED", 1000)
    assert table.get("campaign_file")["Location"] == table.url("settings")
    assert "`hardtack backup` keeps it" in table.notices()


def test_what_a_stopped_server_left_of_a_file_is_cleared_away(table):
    for name, hours in (("Abandoned", 25), ("Still loading", 1)):
        left = Campaign.objects.filter(pk=Campaign.objects.create(name=name, is_loading=True).pk)
        left.update(changed_at=timezone.now() - timedelta(hours=hours))
    loaded(table.get("campaign_file").content)
    assert [each.name for each in Campaign.objects.filter(is_loading=True)] == ["Still loading"]
