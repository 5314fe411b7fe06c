"""What a player's link can reach."""

from django.urls import include, path
from django.views.decorators.http import require_GET, require_POST

from campaign.dice.forms import AllRollsForm, RollTheRestForm
from campaign.dice.views import roll
from campaign.forecast.views import run_batch
from campaign.history.views.journal import charts
from campaign.party.forms import members, supplies
from campaign.party.forms.gear import StowForm
from campaign.players.forms import gear, play
from campaign.players.views import play as pages
from campaign.web.access import for_owner, for_seat, unless_curtained
from campaign.web.form_views import dialog, in_place, one_click
from campaign.web.game import Game
from campaign.world.views.maps import chosen_hex
from campaign.world.views.pictures import for_a_post, picture


def _itself(game: Game, number: int) -> int:
    return number


def _holder(game: Game, number: int) -> int | None:
    return game.party.line(number).holder


plays, edits, holds = for_owner(_itself, edits=False), for_owner(_itself), for_owner(_holder)

_character = [
    path("", plays(pages.sheet), name="play_sheet"),
    path("orders/", dialog(play.OrdersForm, guard=plays), name="play_orders"),
    path("orders/keep/", one_click(play.KeepOrdersForm, guard=plays), name="play_keep_orders"),
    path("hit-points/", in_place(members.HitPointsForm, guard=edits), name="play_hit_points"),
    path("hit-dice/", in_place(members.HitDiceForm, guard=edits), name="play_hit_dice"),
    path("notes/", dialog(members.NotesForm, guard=edits), name="play_notes"),
    path("purse/", in_place(supplies.PurseForm, guard=edits), name="play_purse"),
    path("split/", dialog(gear.GiveCoinsForm, guard=edits), name="play_share_coins"),
    path("gear/", dialog(gear.AddGearForm, guard=edits), name="play_take_gear"),
    path("stores/", dialog(gear.FromStoresForm, guard=edits), name="play_take_from_stores"),
    path("put-back/", one_click(gear.PutBackForm, guard=edits), name="play_put_back"),
]

_line = [
    path("", dialog(gear.LineForm, "players/play/line.html", guard=holds), name="play_gear"),
    path("stow/", one_click(StowForm, guard=holds), name="play_stow"),
    path("private/", one_click(gear.PrivateForm, guard=holds), name="play_private"),
    path("hand-over/", dialog(gear.GiveForm, guard=holds), name="play_hand_over"),
    path("remove/", one_click(gear.RemoveOwnForm, guard=holds), name="play_remove_gear"),
]

urlpatterns = [
    path("", pages.play, name="play"),
    path("journal/", pages.journal, name="play_journal"),
    path("journal/charts/", require_GET(unless_curtained(charts)), name="play_charts"),
    path("map/", pages.known_map, name="play_map"),
    path("map/hex/", require_GET(unless_curtained(chosen_hex)), name="play_hex"),
    path("map/picture/", require_GET(unless_curtained(picture)), name="play_picture"),
    path("map/download/", require_GET(unless_curtained(for_a_post)), name="play_map_for_a_post"),
    path("rules/", pages.rules, name="play_rules"),
    path("forecast/", pages.forecast, name="play_forecast"),
    path("forecast/sharpen/", require_POST(unless_curtained(run_batch)), name="play_run_batch"),
    path("dice/", for_seat(roll), name="play_roll"),
    path(
        "dice/all/",
        dialog(AllRollsForm, "dice/all_rolls.html", guard=for_seat),
        name="play_all_rolls",
    ),
    path("dice/rest/", one_click(RollTheRestForm, guard=for_seat), name="play_roll_the_rest"),
    path("characters/<n:number>/", include(_character)),
    path("gear/<n:number>/", include(_line)),
]
