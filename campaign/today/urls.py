from django.urls import path

from campaign.today.forms import dialogs, encounters, late_changes, own_rules, pursuits, votes
from campaign.today.views import page, plan
from campaign.today.views.encounters import note_ending
from campaign.today.views.keyed import keyed
from campaign.web.form_views import dialog, one_click

_COMING = "today/coming_effect.html"

urlpatterns = [
    path("", page.dashboard, name="dashboard"),
    path("plan/", plan.save_plan, name="save_plan"),
    path("plan/step/", plan.take_step, name="take_step"),
    path("plan/vote/", one_click(votes.TakeVoteForm), name="take_vote"),
    path("plan/count/", one_click(late_changes.CountChangesForm), name="count_changes"),
    path("check/", dialog(dialogs.CallCheckForm, "today/check.html"), name="call_check"),
    path("check/odds/", plan.check_odds, name="check_odds"),
    path("check/keep/", plan.keep_check, name="keep_check"),
    path("rule/", dialog(own_rules.CallRuleForm, "today/call_rule.html"), name="call_rule"),
    path("rule/decline/", one_click(own_rules.DeclineRuleForm), name="decline_rule"),
    path("coming/<n:number>/", dialog(own_rules.ComingEffectForm, _COMING), name="coming_effect"),
    path("short-rest/", dialog(dialogs.ShortRestForm), name="short_rest"),
    path("skip/", dialog(dialogs.SkipDaysForm), name="skip_days"),
    path("threat/", dialog(encounters.ThreatForm), name="threat"),
    path("threat/show/", one_click(encounters.ShowEncounterForm), name="show_encounter"),
    path("threat/again/", one_click(encounters.RollAgainForm), name="encounter_again"),
    path("threat/ending/", note_ending, name="note_ending"),
    path("threat/return/", one_click(encounters.ReturnToSiteForm), name="return_to_site"),
    path("keyed/", keyed, name="keyed"),
    path("leads/<n:number>/", dialog(pursuits.LeadForm), name="lead"),
    path("projects/<n:number>/", dialog(pursuits.ProjectForm), name="project"),
]
