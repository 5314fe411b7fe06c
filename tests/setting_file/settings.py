"""Settings to write and load, with no database."""

from pathlib import Path

from campaign.setting_file.files.loading import load, read_document
from campaign.setting_file.files.sections import Setting
from rules.custom.starting import with_starting_rules
from rules.state.character import Character
from rules.state.party import Party
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.systems.house_rules import HouseRules

EVERYTHING = Path(__file__).with_name("everything.yaml").read_text(encoding="utf-8")
OLD_SCHOOL = Path(__file__).with_name("old_school.yaml").read_text(encoding="utf-8")
PARTY = Party((Character(1, "Ash"), Character(2, "Bryn")))


def setting_of(ruleset=None, tables=(), party=PARTY):
    house_rules = HouseRules(ruleset.preset).amended(ruleset) if ruleset else HouseRules()
    return Setting(house_rules, house_rules.ruleset, tuple(tables), party)


def loading(text, into=None, left_out=()):
    """A campaign with members takes no other game's preset, so they start out in the file's."""
    if into is None and "preset: Old school" in text:
        ruleset = with_starting_rules(PRESETS[Preset.OLD_SCHOOL])
        into = setting_of(ruleset, party=PARTY.but(next_number=len(ruleset.custom_rules) + 1))
    return load(read_document(text), into or setting_of(), left_out)


def loaded(text, into=None):
    return loading(text, into).setting


def file(body):
    return f"hardtack setting: 1\n{body}"
