from django.urls import include, path

from campaign.custom import views
from campaign.custom.forms import buttons, editor
from campaign.web.form_views import dialog, one_click

_EDITOR = "custom/editor.html"

_custom = [
    path("", views.custom_rules, name="custom_rules"),
    path("draft/", views.draft, name="draft_rule"),
    path("ready-made/", one_click(buttons.ReadyMadeForm), name="turn_on_ready_made"),
    path("checks/<n:number>/", one_click(buttons.KeepCheckForm), name="keep_called_check"),
    path("<n:number>/", dialog(editor.RuleForm, _EDITOR), name="custom_rule"),
    path("<n:number>/copy/", dialog(editor.CopyForm, _EDITOR), name="copy_rule"),
    path("<n:number>/switch/", one_click(buttons.SwitchForm), name="switch_rule"),
    path("<n:number>/move/", one_click(buttons.MoveForm), name="move_rule"),
    path("<n:number>/show/", one_click(buttons.ShowForm), name="show_rule"),
    path("<n:number>/delete/", one_click(buttons.DeleteForm), name="delete_rule"),
]

urlpatterns = [path("rules/custom/", include(_custom))]
