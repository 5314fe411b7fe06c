"""The one place where a campaign is fetched and its visitor authorized."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from campaign.models import Seat, User, revisions
from campaign.web.game import Game, read_game, with_party_and_map
from campaign.web.replies import sent_to, turned_down
from rules.core.errors import Refused

Rest = ParamSpec("Rest")
GameView = Callable[Concatenate[HttpRequest, Game, Rest], HttpResponse]
View = Callable[..., HttpResponse]
_SECRETS = "seats"


def signed_in_gm(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "the middleware lets nobody else this far"
    return request.user


def held_seats(request: HttpRequest) -> QuerySet[Seat]:
    """A session keeps the links that it has opened, so replacing a link shuts it out."""
    return Seat.objects.filter(secret__in=request.session.get(_SECRETS, []))


def hold(request: HttpRequest, seat: Seat) -> None:
    """Only a new seat changes the session's key: a reply to the old one clears the cookie."""
    secrets = set(held_seats(request).values_list("secret", flat=True))
    if seat.secret not in secrets:
        request.session.cycle_key()
    request.session[_SECRETS] = sorted({seat.secret, *secrets})


def forbid_players(request: HttpRequest, campaign_id: int) -> None:
    if held_seats(request).filter(campaign_id=campaign_id).exists():
        raise PermissionDenied


def for_gm(view: GameView[Rest]) -> View:
    """Give the view its game. To anyone but its GMs and players, a campaign does not exist."""

    @wraps(view)
    def authorized(
        request: HttpRequest, campaign_id: int, *args: Rest.args, **kwargs: Rest.kwargs
    ) -> HttpResponse:
        gm = signed_in_gm(request)
        campaign = with_party_and_map().filter(gms=gm, pk=campaign_id).first()
        if campaign is None:
            forbid_players(request, campaign_id)
            raise Http404
        try:
            return view(request, read_game(campaign, gm.username), *args, **kwargs)
        except Refused as refusal:
            return turned_down(request, refusal)

    return authorized


def for_seat(view: GameView[Rest]) -> View:
    """Give the view the game as one seat knows it. A GM may sit in any of their campaign's."""

    @login_not_required
    @wraps(view)
    def authorized(
        request: HttpRequest,
        campaign_id: int,
        seat_id: int,
        *args: Rest.args,
        **kwargs: Rest.kwargs,
    ) -> HttpResponse:
        wanted = Q(campaign_id=campaign_id, pk=seat_id)
        seats = held_seats(request).select_related("campaign__party", "campaign__map")
        seat = seats.defer("campaign__map__ways_back").filter(wanted).first()
        author = seat.name if seat else request.user.get_username()
        if seat is None and request.user.is_authenticated:
            seat = Seat.objects.filter(wanted, campaign__gms=signed_in_gm(request)).first()
        if seat is None:
            return sent_to(request, reverse("shut_out"))
        try:
            return view(
                request, read_game(seat.campaign, author).as_known_to(seat), *args, **kwargs
            )
        except Refused as refusal:
            return turned_down(request, refusal)

    return authorized


def unless_curtained(view: GameView[Rest]) -> View:
    """Like `for_seat`, for what has no page of its own to show a drawn curtain on."""

    @for_seat
    @wraps(view)
    def authorized(
        request: HttpRequest, game: Game, /, *args: Rest.args, **kwargs: Rest.kwargs
    ) -> HttpResponse:
        if game.campaign.sharing.curtain:
            raise PermissionDenied("The curtain is drawn. Try again when it lifts.")
        return view(request, game, *args, **kwargs)

    return authorized


def for_owner(
    holder_of: Callable[[Game, int], int | None], *, edits: bool = True
) -> Callable[[GameView[[int]]], View]:
    """Like `for_seat`, for a row that must belong to one of the seat's characters."""

    def guard(view: GameView[[int]]) -> View:
        @unless_curtained
        @wraps(view)
        def authorized(request: HttpRequest, game: Game, number: int) -> HttpResponse:
            if game.seat is None or holder_of(game, number) not in game.seat.characters:
                raise PermissionDenied
            if edits and not game.campaign.sharing.players_edit:
                raise PermissionDenied("The GM has turned off players’ own changes.")
            return view(request, game, number)

        return authorized

    return guard


def gms_revision(request: HttpRequest, campaign_id: int) -> int | None:
    return revisions.for_gm(campaign_id, request.user.pk or 0)


def players_revision(request: HttpRequest, campaign_id: int) -> int | None:
    """A GM may sit in any of their campaign's seats."""
    revision = revisions.for_seats(campaign_id, request.session.get(_SECRETS, []))
    if revision is None:
        return revisions.for_gm(campaign_id, request.user.pk or 0, as_player=True)
    return revision
