from django.urls import URLPattern, URLResolver, include, path

from campaign.party.forms import (
    caches,
    conveyance_figures,
    conveyances,
    gear,
    handing_over,
    loads,
    members,
    stocking_up,
    supplies,
    waiting,
)
from campaign.party.forms.sheets import fifth, old_school
from campaign.party.views import conveyances as conveyance_views
from campaign.party.views import gear as gear_views
from campaign.party.views import members as member_views
from campaign.party.views import waiting as waiting_views
from campaign.web.form_views import by_system, dialog, in_place, one_click

_add = by_system(fifth=fifth.NewCharacterForm, old_school=old_school.NewCharacterForm)
_edit = by_system(fifth=fifth.CharacterForm, old_school=old_school.CharacterForm)
_who_goes = dialog(waiting.WhoGoesForm, "party/waiting/who_goes.html")

_member = [
    path("", member_views.sheet, name="sheet"),
    path("edit/", dialog(_edit), name="edit_member"),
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
    path("crew/", dialog(conveyances.CrewForm), name="crew"),
    path("cache/", dialog(caches.LeaveLineForm), name="cache_gear"),
    path("take-up/", one_click(caches.TakeUpForm), name="take_up"),
]

_figures = dialog(conveyance_figures.ConveyanceForm, "party/conveyances/figures.html")
_unmake = one_click(conveyance_figures.UnmakeConveyanceForm)
_conveyances = [
    path("add/", conveyance_views.catalog, name="add_conveyance"),
    path("delete-kind/", one_click(conveyances.DeleteOwnKindForm), name="delete_own_kind"),
    path("<n:number>/", _figures, name="edit_conveyance"),
    path("<n:number>/unmake/", _unmake, name="unmake_conveyance"),
]

_supplies = [
    path("food/", in_place(supplies.FoodForm), name="food"),
    path("water/", in_place(supplies.WaterForm), name="water"),
    path("fill/", one_click(supplies.FillForm), name="fill"),
    path("restock/", dialog(supplies.RestockForm), name="restock"),
    path("stock-up/", one_click(stocking_up.StockUpForm), name="stock_up"),
    path("outfit/", dialog(stocking_up.OutfitForm, "party/gear/outfit.html"), name="outfit"),
    path("outfit/list/", gear_views.shopping_list, name="shopping_list"),
    path("go-without/", one_click(supplies.GoWithoutForm), name="go_without"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("party/", member_views.party, name="party"),
    path("party/add/", dialog(_add), name="add_member"),
    path("party/who-goes/", _who_goes, name="who_goes"),
    path("party/who-goes/preview/", waiting_views.preview, name="who_goes_preview"),
    path("party/rejoin/<n:number>/", one_click(waiting.RejoinForm), name="rejoin"),
    path("party/<n:number>/", include(_member)),
    path("gear/", gear_views.gear, name="gear"),
    path("gear/<n:number>/", include(_line)),
    path("gear/even/", one_click(loads.EvenLoadsForm), name="even_loads"),
    path("gear/cache/", dialog(caches.LeaveCacheForm), name="leave_cache"),
    path("conveyances/", include(_conveyances)),
    path("holders/<n:number>/", include(_holder)),
    path("supplies/", include(_supplies)),
]
