"""What a setting file has, in the order in which it is loaded: each part may name those before."""

from campaign.setting_file.files.climates import Climates, Regions
from campaign.setting_file.files.conveyances import Conveyances
from campaign.setting_file.files.custom_rules import CustomRules
from campaign.setting_file.files.sections import Section
from campaign.setting_file.files.tables import Tables
from campaign.setting_file.files.terrains import Terrains

VERSION = 1
LABEL, PRESET, HOUSE_RULES, CLIMATE = "hardtack setting", "preset", "house rules", "climate"
SECTIONS: tuple[type[Section], ...] = (
    Terrains,
    Climates,
    Regions,
    Conveyances,
    Tables,
    CustomRules,
)
KEYS = (LABEL, PRESET, HOUSE_RULES, CLIMATE, *(each.key for each in SECTIONS))
