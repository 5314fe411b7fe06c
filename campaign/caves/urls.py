from django.urls import include, path

from campaign.caves import views
from campaign.caves.forms import crossing, layout, orders, rulings
from campaign.web.form_views import dialog, one_click

_caves = [
    path("", views.caves, name="caves"),
    path("quick/", views.quick_passage, name="quick_passage"),
    path("strays/", one_click(rulings.LeftBehindForm), name="settle_left_behind"),
    path("gear/<n:number>/", dialog(rulings.RecoverForm), name="recover"),
    path("chambers/<n:number>/", dialog(layout.ChamberForm), name="chamber"),
    path("<n:number>/", dialog(layout.CaveForm, "caves/edit_cave.html"), name="cave"),
    path("<n:number>/delete/", one_click(layout.DeleteCaveForm), name="delete_cave"),
    path("<n:number>/add/", dialog(layout.NewPassageForm), name="add_passage"),
    path("<n:number>/wait/", dialog(rulings.WaitForm), name="wait"),
    path("<n:number>/place/", dialog(rulings.PlaceForm), name="place"),
]

_passage = [
    path("", views.passage, name="passage"),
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

urlpatterns = [
    path("caves/", include(_caves)),
    path("caves/passages/<n:number>/", include(_passage)),
    path("caves/members/<n:number>/", include(_caver)),
]
