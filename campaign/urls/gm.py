"""What a campaign's GMs can reach."""

from django.urls import URLPattern, URLResolver, include, path
from django.views.decorators.http import require_GET, require_POST

from campaign.campaigns.forms.campaigns import TerrainForm
from campaign.campaigns.views import campaigns, settings
from campaign.caves import views
from campaign.caves.forms import crossing, layout, orders, rulings
from campaign.dice import forms
from campaign.dice.views import roll
from campaign.forecast import views as forecast_views
from campaign.history.forms import journal, undoing
from campaign.history.views import journal as history_views_journal
from campaign.history.views import undoing as undoing_views
from campaign.party.forms import character, gear, members, supplies
from campaign.party.views import gear as party_views_gear
from campaign.party.views import members as members_views
from campaign.players.forms import seats
from campaign.players.views import seats as seats_views
from campaign.posts import forms as posts_forms
from campaign.posts.views import post
from campaign.today import views as today_views
from campaign.today.forms import moments, pursuits
from campaign.transfer.views import party as party_views
from campaign.web.access import for_gm
from campaign.web.form_views import dialog, in_place, one_click
from campaign.world.forms import grid, pictures, places, strokes, tables
from campaign.world.views import encounter_tables, maps
from campaign.world.views.pictures import for_a_post, picture

_today = [
    path("", today_views.dashboard, name="dashboard"),
    path("plan/", today_views.preview, name="preview"),
    path("plan/conditions/", today_views.conditions, name="conditions"),
    path("plan/rearrange/", today_views.rearrange, name="rearrange"),
    path("plan/step/", today_views.take_step, name="take_step"),
    path("check/", dialog(moments.CallCheckForm, "dialogs/check.html"), name="call_check"),
    path("check/odds/", today_views.check_odds, name="check_odds"),
    path("short-rest/", dialog(moments.ShortRestForm), name="short_rest"),
    path("skip/", dialog(moments.SkipDaysForm), name="skip_days"),
    path("threat/", dialog(moments.ThreatForm), name="threat"),
    path("leads/<n:number>/", dialog(pursuits.LeadForm), name="lead"),
    path("projects/<n:number>/", dialog(pursuits.ProjectForm), name="project"),
]

_member = [
    path("", members_views.sheet, name="sheet"),
    path("edit/", dialog(character.CharacterForm), name="edit_member"),
    path("hit-points/", in_place(members.HitPointsForm), name="hit_points"),
    path("notes/", dialog(members.NotesForm), name="notes"),
    path("exhaustion/", in_place(members.ExhaustionForm), name="exhaustion"),
    path("effects/add/", dialog(members.EffectForm), name="add_effect"),
    path("effects/end/", one_click(members.EndEffectForm), name="end_effect"),
    path("presence/", one_click(members.PresenceForm), name="presence"),
    path("move/", one_click(members.MoveForm), name="move_member"),
    path("kill/", one_click(members.KillForm), name="kill"),
    path("raise/", dialog(members.RaiseForm), name="raise"),
]

_holder = [
    path("catalog/", party_views_gear.catalog, name="catalog"),
    path("catalog/search/", party_views_gear.search_catalog, name="search_catalog"),
    path("own/", party_views_gear.own_gear, name="own_gear"),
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
    path("stop-tracking/", settings.stop_tracking, name="stop_tracking"),
]

_caves = [
    path("", views.caves, name="caves"),
    path("quick/", views.quick_passage, name="quick_passage"),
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

_map = [
    path("", maps.page, name="map"),
    path("hex/", require_GET(for_gm(maps.chosen_hex)), name="chosen_hex"),
    path("grid/", dialog(grid.GridForm), name="grid"),
    path("stroke/", one_click(strokes.StrokeForm), name="stroke"),
    path("take-back/", undoing_views.button(undoing.TakeBackForm), name="take_back_map"),
    path("delete/", one_click(grid.DeleteMapForm), name="delete_map"),
    path("import/", maps.import_text, name="import_map"),
    path("import/words/", maps.import_words, name="import_map_words"),
    path("picture/", require_GET(for_gm(picture)), name="picture"),
    path("picture/upload/", maps.upload_picture, name="upload_picture"),
    path("picture/line-up/", maps.line_up, name="line_up"),
    path("picture/remove/", one_click(pictures.RemovePictureForm), name="remove_picture"),
    path("players-view/", require_GET(for_gm(for_a_post)), name="map_for_a_post"),
    path(
        "locations/<n:number>/", dialog(places.LocationForm, "map/location.html"), name="location"
    ),
    path(
        "locations/<n:number>/delete/", one_click(places.DeleteLocationForm), name="delete_location"
    ),
    path("locations/<n:number>/find/", one_click(places.FindLocationForm), name="find_location"),
    path("party/", one_click(places.PlacePartyForm), name="place_party"),
    path("route/", one_click(places.RouteForm), name="route"),
    path("encounters/", encounter_tables.page, name="encounter_tables"),
    path(
        "encounters/<n:number>/",
        dialog(tables.TableForm, "tables/edit.html"),
        name="encounter_table",
    ),
    path("encounters/<n:number>/delete/", one_click(tables.DeleteTableForm), name="delete_table"),
    path("forecast/", forecast_views.page, name="forecast"),
    path("forecast/sharpen/", require_POST(for_gm(forecast_views.sharpen)), name="sharpen"),
]

_files = [
    path("import/", party_views.choose, name="import_party"),
    path("import/confirm/", party_views.confirm, name="confirm_import"),
    path("print/", party_views.printable, name="print_party"),
    path("roster.csv", party_views.roster, name="export_roster"),
    path("gear.csv", party_views.gear, name="export_gear"),
    path("days.csv", party_views.days, name="export_days"),
    path("roster-template.csv", party_views.roster_template, name="roster_template"),
    path("gear-template.csv", party_views.gear_template, name="gear_template"),
]

_players = [
    path("", seats_views.players, name="players"),
    path("sharing/", one_click(seats.SharingForm), name="sharing"),
    path("curtain/", one_click(seats.CurtainForm), name="curtain"),
    path("every-link/", one_click(seats.EveryLinkForm), name="every_link"),
    path("party-link/", one_click(seats.PartyLinkForm), name="party_link"),
    path("<n:number>/", dialog(seats.SeatForm), name="seat"),
    path("<n:number>/replace/", one_click(seats.ReplaceLinkForm), name="replace_link"),
    path("<n:number>/remove/", one_click(seats.RemoveSeatForm), name="remove_seat"),
    path("invite/", seats_views.invite, name="invite"),
    path("invite/withdraw/", one_click(seats.WithdrawForm), name="withdraw"),
    path("gms/<n:number>/remove/", one_click(seats.RemoveGMForm), name="remove_gm"),
]

_dice = [
    path("", for_gm(roll), name="roll"),
    path("rest/", one_click(forms.RollTheRestForm), name="roll_the_rest"),
    path("call-off/", one_click(forms.CallOffForm), name="call_off"),
]

_posts = [
    path("days/<n:number>/", post(posts_forms.DaysPostForm), name="post_days"),
    path("crossing/<n:number>/", post(posts_forms.CrossingPostForm), name="post_crossing"),
    path("correction/<n:number>/", post(posts_forms.CorrectionPostForm), name="post_correction"),
    path("status/", post(posts_forms.StatusPostForm), name="post_status"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    *_today,
    path("party/", members_views.party, name="party"),
    path("party/", include(_files)),
    path("party/add/", dialog(character.NewCharacterForm), name="add_member"),
    path("party/<n:number>/", include(_member)),
    path("gear/", party_views_gear.gear, name="gear"),
    path("gear/<n:number>/", include(_line)),
    path("holders/<n:number>/", include(_holder)),
    path("supplies/", include(_supplies)),
    path("map/", include(_map)),
    path("journal/charts/", require_GET(for_gm(history_views_journal.charts)), name="charts"),
    path("caves/", include(_caves)),
    path("caves/passages/<n:number>/", include(_passage)),
    path("caves/members/<n:number>/", include(_caver)),
    path("journal/", history_views_journal.journal, name="journal"),
    path("days/<n:number>/write/", history_views_journal.write_up, name="write_up"),
    path("days/<n:number>/correct/", dialog(journal.CorrectionForm), name="correct"),
    path("entries/<n:number>/undo/", undoing_views.button(undoing.UndoForm), name="undo"),
    path("entries/<n:number>/die/", undoing_views.change_die, name="change_die"),
    path("undos/<n:number>/redo/", undoing_views.button(undoing.RedoForm), name="redo"),
    path("days/<n:number>/show/", one_click(journal.ShowNarrationForm), name="show_narration"),
    path("days/<n:number>/secrets/", dialog(seats.RevealForm), name="reveal"),
    path("players/", include(_players)),
    path("dice/", include(_dice)),
    path("posts/", include(_posts)),
    path("rules/", settings.reference, name="reference"),
    path("settings/", settings.settings, name="settings"),
    path("download/", campaigns.campaign_file, name="campaign_file"),
    path("delete/", campaigns.delete, name="delete_campaign"),
    path("settings/preset/", settings.preset, name="preset"),
    path("settings/reset/", settings.reset, name="reset_rules"),
    path("settings/terrains/<n:number>/", dialog(TerrainForm), name="terrain"),
]
