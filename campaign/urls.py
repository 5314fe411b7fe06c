from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import IntConverter

from campaign.forms import character, gear, journal, members, moments, pursuits, supplies
from campaign.forms.caving import crossing, layout, orders, rulings
from campaign.views import accounts, campaigns, caves, dashboard, party
from campaign.views import gear as gear_views
from campaign.views import journal as journal_views
from campaign.views.actions import dialog, in_place, one_click


class NumberConverter(IntConverter):
    """Small enough for any database's integer column."""

    regex = "[0-9]{1,9}"


register_converter(NumberConverter, "n")

_today = [
    path("", dashboard.dashboard, name="dashboard"),
    path("plan/", dashboard.preview, name="preview"),
    path("plan/conditions/", dashboard.conditions, name="conditions"),
    path("plan/rearrange/", dashboard.rearrange, name="rearrange"),
    path("plan/step/", dashboard.take_step, name="take_step"),
    path("check/", dialog(moments.CallCheckForm, "dialogs/check.html"), name="call_check"),
    path("check/odds/", dashboard.check_odds, name="check_odds"),
    path("short-rest/", dialog(moments.ShortRestForm), name="short_rest"),
    path("skip/", dialog(moments.SkipDaysForm), name="skip_days"),
    path("threat/", dialog(moments.ThreatForm), name="threat"),
    path("leads/<n:number>/", dialog(pursuits.LeadForm), name="lead"),
    path("projects/<n:number>/", dialog(pursuits.ProjectForm), name="project"),
]

_member = [
    path("", party.sheet, name="sheet"),
    path("edit/", dialog(character.CharacterForm), name="edit_member"),
    path("hit-points/", in_place(members.HitPointsForm), name="hit_points"),
    path("exhaustion/", in_place(members.ExhaustionForm), name="exhaustion"),
    path("effects/add/", dialog(members.EffectForm), name="add_effect"),
    path("effects/end/", one_click(members.EndEffectForm), name="end_effect"),
    path("presence/", one_click(members.PresenceForm), name="presence"),
    path("move/", one_click(members.MoveForm), name="move_member"),
    path("kill/", one_click(members.KillForm), name="kill"),
    path("raise/", dialog(members.RaiseForm), name="raise"),
]

_holder = [
    path("catalog/", gear_views.catalog, name="catalog"),
    path("catalog/search/", gear_views.search_catalog, name="search_catalog"),
    path("own/", gear_views.own_gear, name="own_gear"),
    path("hand-over/", dialog(gear.HandOverAllForm), name="hand_over_all"),
    path("purse/", in_place(supplies.PurseForm), name="purse"),
    path("split/", dialog(supplies.ShareCoinsForm), name="share_coins"),
]

_line = [
    path("", dialog(gear.GearForm, "gear/edit.html"), name="edit_gear"),
    path("count/", in_place(gear.CountForm), name="count_gear"),
    path("stow/", one_click(gear.StowForm), name="stow"),
    path("hand-over/", dialog(gear.HandOverForm), name="hand_over"),
    path("remove/", one_click(gear.RemoveForm), name="remove_gear"),
]

_supplies = [
    path("food/", in_place(supplies.FoodForm), name="food"),
    path("water/", in_place(supplies.WaterForm), name="water"),
    path("fill/", one_click(supplies.FillForm), name="fill"),
    path("restock/", dialog(supplies.RestockForm), name="restock"),
    path("stock-up/", one_click(supplies.StockUpForm), name="stock_up"),
    path("go-without/", one_click(supplies.GoWithoutForm), name="go_without"),
    path("stop-tracking/", campaigns.stop_tracking, name="stop_tracking"),
]

_caves = [
    path("", caves.caves, name="caves"),
    path("quick/", caves.quick_passage, name="quick_passage"),
    path("strays/", one_click(rulings.StraysForm), name="settle_strays"),
    path("gear/<n:number>/", dialog(rulings.RecoverForm), name="recover"),
    path("chambers/<n:number>/", dialog(layout.ChamberForm), name="chamber"),
    path("<n:number>/", dialog(layout.CaveForm, "caves/edit_cave.html"), name="cave"),
    path("<n:number>/delete/", one_click(layout.DeleteCaveForm), name="delete_cave"),
    path("<n:number>/add/", dialog(layout.NewPassageForm), name="add_passage"),
    path("<n:number>/wait/", dialog(rulings.WaitForm), name="wait"),
    path("<n:number>/place/", dialog(rulings.PlaceForm), name="place"),
]

_passage = [
    path("", caves.passage, name="passage"),
    path("edit/", dialog(layout.PassageForm, "caves/edit_passage.html"), name="edit_passage"),
    path("delete/", one_click(layout.DeletePassageForm), name="delete_passage"),
    path("best/", one_click(crossing.BestForm), name="best"),
    path("go/", one_click(crossing.GoForm), name="go"),
    path("go/stop/", dialog(crossing.StopOnTheWayForm), name="stop_on_the_way"),
    path("stop/", one_click(crossing.StopHereForm), name="stop_here"),
    path("turn-back/", one_click(crossing.TurnBackForm), name="turn_back"),
    path("rope/", one_click(crossing.RigForm), name="rig"),
    path("rope/take-up/", one_click(crossing.TakeRopeUpForm), name="take_rope_up"),
    path("rescue/", one_click(crossing.RescueForm), name="rescue"),
    path("rescue/chip/", dialog(crossing.ChipForm), name="chip"),
    path("rescue/other/", dialog(crossing.OtherRescueForm), name="rescue_otherwise"),
]

_caver = [
    path("approach/", one_click(orders.ApproachForm), name="approach"),
    path("goes/", one_click(orders.GoesForm), name="goes"),
    path("ahead/", one_click(orders.AheadForm), name="ahead"),
    path("overrides/", dialog(orders.OverridesForm), name="overrides"),
    path("hands/", dialog(orders.HandsForm), name="hands"),
    path("armor/", one_click(orders.ArmorForm), name="armor"),
    path("light/", one_click(orders.KindleForm), name="kindle"),
    path("douse/", one_click(orders.DouseForm), name="douse"),
]

_campaign: list[URLPattern | URLResolver] = [
    *_today,
    path("party/", party.party, name="party"),
    path("party/add/", dialog(character.NewCharacterForm), name="add_member"),
    path("party/<n:number>/", include(_member)),
    path("gear/", gear_views.gear, name="gear"),
    path("gear/<n:number>/", include(_line)),
    path("holders/<n:number>/", include(_holder)),
    path("supplies/", include(_supplies)),
    path("caves/", include(_caves)),
    path("caves/passages/<n:number>/", include(_passage)),
    path("caves/members/<n:number>/", include(_caver)),
    path("journal/", journal_views.journal, name="journal"),
    path("days/<n:number>/write/", journal_views.write_up, name="write_up"),
    path("days/<n:number>/correct/", dialog(journal.CorrectionForm), name="correct"),
    path("entries/<n:number>/undo/", journal_views.undo, name="undo"),
    path("entries/<n:number>/die/", journal_views.change_die, name="change_die"),
    path("rules/", campaigns.reference, name="reference"),
    path("settings/", campaigns.settings, name="settings"),
    path("settings/terrains/<n:number>/", campaigns.terrain, name="terrain"),
]

urlpatterns = [
    path("", campaigns.home, name="home"),
    path("sample/", campaigns.start_sample, name="start_sample"),
    path("campaigns/<n:campaign_id>/", include(_campaign)),
    path("setup/<slug:secret>/", accounts.set_up, name="set_up"),
    path("enter/<slug:secret>/", accounts.enter, name="enter"),
    path("sign-in/", accounts.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("password/", accounts.change_password, name="change_password"),
    path("about/", accounts.about, name="about"),
]
