"""The settings that a campaign can change from its preset's, a dialog for each topic."""

from campaign.campaigns.forms.camp_rules import HealingForm, RestForm, SuppliesForm
from campaign.campaigns.forms.load_rules import LoadForm
from campaign.campaigns.forms.road_rules import (
    EncountersForm,
    ForagingForm,
    NavigationForm,
    TravelForm,
)
from campaign.campaigns.forms.rules_form import RulesForm
from campaign.campaigns.forms.site_rules import CavingForm, TurnsForm

# By route. Between them they have a field for each of `presets.SETTINGS`.
TOPICS: dict[str, type[RulesForm]] = {
    "travel_rules": TravelForm,
    "navigation_rules": NavigationForm,
    "foraging_rules": ForagingForm,
    "encounter_rules": EncountersForm,
    "supply_rules": SuppliesForm,
    "load_rules": LoadForm,
    "rest_rules": RestForm,
    "healing_rules": HealingForm,
    "caving_rules": CavingForm,
    "turn_rules": TurnsForm,
}
RULE_FIELDS = {
    name: field
    for topic in TOPICS.values()
    for name, field in topic.base_fields.items()
    if name != "token"
}
