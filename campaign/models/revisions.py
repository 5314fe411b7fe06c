"""What every open page asks every two seconds. None means that the visitor has no place there.

It is plain SQL because Django takes ten times as long to build these queries as to run them.
"""

from collections.abc import Sequence

from django.db import connection

_OF_A_GM = """
    SELECT {} FROM campaign_campaign AS campaign
    JOIN campaign_campaign_gms AS gm ON gm.campaign_id = campaign.id
    WHERE campaign.id = %s AND gm.user_id = %s
"""
_OF_A_SEAT = """
    SELECT players_revision FROM campaign_campaign AS campaign
    JOIN campaign_seat AS seat ON seat.campaign_id = campaign.id
    WHERE campaign.id = %s AND seat.secret IN ({})
"""


def for_gm(campaign_id: int, user_id: int, *, as_player: bool = False) -> int | None:
    column = "players_revision" if as_player else "revision"
    return _first(_OF_A_GM.format(column), [campaign_id, user_id])


def for_seats(campaign_id: int, secrets: Sequence[str]) -> int | None:
    places = ", ".join(["%s"] * len(secrets))
    return _first(_OF_A_SEAT.format(places), [campaign_id, *secrets]) if secrets else None


def _first(query: str, parameters: Sequence[int | str]) -> int | None:
    with connection.cursor() as cursor:
        cursor.execute(query, parameters)
        return next((revision for (revision,) in cursor.fetchall()), None)
