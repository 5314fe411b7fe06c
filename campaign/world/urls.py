from django.urls import include, path
from django.views.decorators.http import require_GET

from campaign.web.access import for_gm
from campaign.web.form_views import dialog, one_click, previewed
from campaign.world.forms import (
    grid,
    key,
    key_import,
    many_locations,
    map_import,
    pictures,
    places,
    rolls,
    routes,
    strokes,
    table_import,
    tables,
)
from campaign.world.views import encounter_tables, maps
from campaign.world.views.key import page as key_page
from campaign.world.views.pictures import for_a_post, land, picture

_map = [
    path("", maps.page, name="map"),
    path("hex/", require_GET(for_gm(maps.chosen_hex)), name="chosen_hex"),
    path("land/", land, name="land"),
    path("grid/", dialog(grid.GridForm), name="grid"),
    path("stroke/", one_click(strokes.StrokeForm), name="stroke"),
    path("delete/", one_click(grid.DeleteMapForm), name="delete_map"),
    path(
        "import/", previewed(map_import.MapTextForm, map_import.MapPreviewForm), name="import_map"
    ),
    path(
        "key/import/",
        previewed(key_import.KeyTextForm, key_import.KeyPreviewForm),
        name="import_key",
    ),
    path("picture/", require_GET(for_gm(picture)), name="picture"),
    path("picture/upload/", maps.upload_picture, name="upload_picture"),
    path("picture/line-up/", maps.line_up, name="line_up"),
    path("picture/remove/", one_click(pictures.RemovePictureForm), name="remove_picture"),
    path("players-view/", require_GET(for_gm(for_a_post)), name="map_for_a_post"),
    path(
        "locations/<n:number>/",
        dialog(places.LocationForm, "world/map/location.html"),
        name="location",
    ),
    path(
        "locations/<n:number>/delete/", one_click(places.DeleteLocationForm), name="delete_location"
    ),
    path("locations/<n:number>/find/", one_click(places.FindLocationForm), name="find_location"),
    path("locations/<n:number>/lose/", one_click(places.LoseLocationForm), name="lose_location"),
    path("locations/<n:number>/show/", one_click(key.ShowTextForm), name="show_text"),
    path("locations/<n:number>/show-part/", dialog(key.ShowPartForm), name="show_part_of_text"),
    path("locations/<n:number>/hide/", one_click(key.StopShowingForm), name="stop_showing_text"),
    path("key/", key_page, name="key"),
    path("key/change/", dialog(many_locations.ManyLocationsForm), name="change_locations"),
    path("party/", one_click(routes.PlacePartyForm), name="place_party"),
    path("bearings/", one_click(routes.FindBearingsForm), name="find_bearings"),
    path("route/", one_click(routes.RouteForm), name="route"),
    path("encounters/", encounter_tables.page, name="encounter_tables"),
    path(
        "encounters/import/",
        previewed(table_import.TablesTextForm, table_import.TablesPreviewForm),
        name="import_tables",
    ),
    path(
        "encounters/<n:number>/",
        dialog(tables.TableForm, "world/tables/edit.html"),
        name="encounter_table",
    ),
    path("encounters/<n:number>/delete/", one_click(tables.DeleteTableForm), name="delete_table"),
]

urlpatterns = [
    path("map/", include(_map)),
    path("roll/", dialog(rolls.RollForm, "world/tables/roll.html"), name="roll_on_demand"),
]
