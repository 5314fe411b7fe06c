from django.urls import URLPattern, URLResolver, include, path

from campaign.party.forms import character, gear, handing_over, members, supplies
from campaign.party.views import gear as gear_views
from campaign.party.views import members as member_views
from campaign.web.form_views import dialog, in_place, one_click

_member = [
    path("", member_views.sheet, name="sheet"),
    path("edit/", dialog(character.CharacterForm), name="edit_member"),
    path("hit-points/", in_place(members.HitPointsForm), name="hit_points"),
    path("notes/", dialog(members.NotesForm), name="notes"),
    path("conditions/", member_views.conditions, name="member_conditions"),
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
    path("hand-over/", dialog(handing_over.HandOverAllForm), name="hand_over_all"),
    path("purse/", in_place(supplies.PurseForm), name="purse"),
    path("split/", dialog(handing_over.ShareCoinsForm), name="share_coins"),
]

_line = [
    path("", dialog(gear.GearForm, "party/gear/edit.html"), name="edit_gear"),
    path("count/", in_place(gear.CountForm), name="count_gear"),
    path("stow/", one_click(gear.StowForm), name="stow"),
    path("hand-over/", dialog(handing_over.HandOverForm), name="hand_over"),
    path("remove/", one_click(gear.RemoveForm), name="remove_gear"),
]

_supplies = [
    path("food/", in_place(supplies.FoodForm), name="food"),
    path("water/", in_place(supplies.WaterForm), name="water"),
    path("fill/", one_click(supplies.FillForm), name="fill"),
    path("restock/", dialog(supplies.RestockForm), name="restock"),
    path("stock-up/", one_click(supplies.StockUpForm), name="stock_up"),
    path("go-without/", one_click(supplies.GoWithoutForm), name="go_without"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("party/", member_views.party, name="party"),
    path("party/add/", dialog(character.NewCharacterForm), name="add_member"),
    path("party/<n:number>/", include(_member)),
    path("gear/", gear_views.gear, name="gear"),
    path("gear/<n:number>/", include(_line)),
    path("holders/<n:number>/", include(_holder)),
    path("supplies/", include(_supplies)),
]
