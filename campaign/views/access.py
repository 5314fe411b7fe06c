"""The one place where a campaign is fetched and its visitor authorized."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.models import Campaign, User
from campaign.readers.game import Game, read_game
from campaign.views.replies import turned_down
from rules.errors import Refused

Rest = ParamSpec("Rest")


def signed_in_gm(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "the middleware lets nobody else this far"
    return request.user


def for_gm(
    view: Callable[Concatenate[HttpRequest, Game, Rest], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Give the view its game. To anyone but its GMs, a campaign does not exist."""

    @wraps(view)
    def authorized(
        request: HttpRequest, campaign_id: int, *args: Rest.args, **kwargs: Rest.kwargs
    ) -> HttpResponse:
        theirs = Campaign.objects.select_related("party").filter(gms=signed_in_gm(request))
        game = read_game(get_object_or_404(theirs, pk=campaign_id))
        try:
            return view(request, game, *args, **kwargs)
        except Refused as refusal:
            return turned_down(request, refusal)

    return authorized
