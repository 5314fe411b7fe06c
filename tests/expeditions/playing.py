"""What the recipes' campaigns share: a start from the first page, and a day of one click."""

from django.test import Client

from campaign.models import Campaign
from tests.fixed import SEED
from tests.table import Table, text, values


def start(gm, name, **chosen):
    """A new campaign from the form for one. Only its seed is set by the back door."""
    client = Client()
    client.force_login(gm)
    reply = client.post(
        "/", values(client.get("/"), "form:has([name=preset])") | {"name": name} | chosen
    )
    assert reply.status_code == 302, text(reply)
    Campaign.objects.filter(name=name).update(seed=SEED)
    return Table(gm, Campaign.objects.get(name=name))


def one_click(table):
    """Resolve whole day, with nothing typed or chosen. Gives the day's ledger."""
    day = table.party.day
    table.step()
    assert table.party.day == day + 1, table.notices()
    return table.story(day)


def play_a_day(table, step="day"):
    """Go on from whatever stops it, with nothing typed. Gives the steps that were pressed."""
    day, steps = table.party.day, []
    while (before := table.party).day == day:
        steps.append("go_on" if before.today.encounter else step)
        table.step(steps[-1])
        assert table.party != before, table.notices()
    return steps
