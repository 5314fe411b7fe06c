from campaign.models import Campaign
from campaign.web.game import read_game


def caves(table):
    return read_game(Campaign.objects.get(pk=table.campaign.pk)).caves


def chambers(table):
    return [each.name for each in caves(table)[0].chambers]


def go(table, passage, extent="member", **more):
    return table.post(
        "go", passage, day_and_step=table.plan()["day_and_step"], extent=extent, **more
    )
