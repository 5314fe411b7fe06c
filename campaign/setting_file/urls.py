from django.urls import path

from campaign.setting_file import views
from campaign.setting_file.forms import SettingPreviewForm, SettingTextForm
from campaign.web.form_views import previewed

urlpatterns = [
    path("settings/setting.yaml", views.setting_file, name="setting_file"),
    path("settings/load/", previewed(SettingTextForm, SettingPreviewForm), name="load_setting"),
]
