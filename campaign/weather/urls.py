from django.urls import include, path

from campaign.weather import views
from campaign.weather.forms import choosing, climates, importing, mismatches, regions, seasons
from campaign.web.form_views import dialog, one_click, previewed

_import = previewed(importing.ClimateTextForm, importing.ClimatePreviewForm)

_weather = [
    path("", views.page, name="weather"),
    path("choose/", dialog(choosing.ChooseClimateForm), name="choose_climate"),
    path("seasons/", dialog(choosing.SeasonsForm), name="choose_seasons"),
    path("mismatch/", one_click(mismatches.MismatchForm), name="settle_mismatch"),
    path("climates/add/", dialog(climates.AddClimateForm), name="add_climate"),
    path("climates/import/", _import, name="import_climate"),
    path("climates/rename/", views.rename_climate, name="rename_climate"),
    path("climates/reset/", one_click(climates.ResetClimateForm), name="reset_climate"),
    path("climates/delete/", one_click(climates.DeleteClimateForm), name="delete_climate"),
    path("table/", views.season, name="season_table"),
    path("table/delete/", one_click(seasons.DeleteSeasonForm), name="delete_season"),
    path("region/", views.region, name="region"),
    path("region/delete/", one_click(regions.DeleteRegionForm), name="delete_region"),
]

urlpatterns = [path("settings/weather/", include(_weather))]
