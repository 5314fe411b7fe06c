import pytest

from tests.factories import CampaignFactory
from tests.setting_file.settings import EVERYTHING, file
from tests.table import Table, errors, select, text, upload, values

FOG = file("""
terrains:
  - {name: Fen, forage: DC 9}
custom rules:
  - name: Marsh lights
    when: at dawn
    every: 3 days
    only if: {terrain: Fen}
    then: [{damage: 1}]
""")


def preview(table, setting):
    return table.post("load_setting", file=upload(setting))


def ticks(reply):
    """By each part's name, its field and what it says of itself."""
    rows = select(reply, ".arrival > div")
    return {
        e.css_first("b").text(): (e.css_first("input").attributes["name"], e.text()) for e in rows
    }


def confirm(table, reply, *, tick=(), untick=()):
    fields = {name: field for name, (field, _) in ticks(reply).items()}
    sent = values(reply) | {fields[name]: "on" for name in tick}
    left_out = [fields[name] for name in untick]
    return table.post("load_setting", **{k: v for k, v in sent.items() if k not in left_out})


def import_all(table, setting):
    reply = preview(table, setting)
    assert confirm(table, reply, tick=ticks(reply)).status_code == 204


def test_one_campaigns_setting_is_loaded_by_another_and_played(gm, table):
    import_all(table, EVERYTHING)
    download = table.get("setting_file")
    assert "setting.yaml" in download["Content-Disposition"]
    theirs = Table(gm, CampaignFactory(gm=gm))
    import_all(theirs, download.content)
    assert theirs.game.ruleset == table.game.ruleset
    assert [each.name for each in theirs.game.tables] == ["Things in the ash"]
    theirs.step(terrain=theirs.game.ruleset.terrains[11].key)
    assert theirs.party.feet > 0
    for page in ("dashboard", "settings", "reference", "encounter_tables", "forecast"):
        assert theirs.get(page).status_code == 200
    assert "already has all" in text(preview(theirs, download.content))


def test_nothing_is_stored_by_a_preview_or_by_a_bad_file(table):
    before = table.game.campaign.house_rules
    assert "At dawn every 3 days in Fen" in ticks(preview(table, FOG))["Marsh lights"][1]
    refusal = errors(preview(table, FOG + "    secret: perhaps"))["file"]
    assert refusal.startswith("Line 11: “secret”")
    assert (table.game.campaign.house_rules, table.game.tables) == (before, [])


def test_a_rule_finds_its_terrain_by_name_and_counts_from_today(table):
    table.submit("terrain", 0, name="Salt flat")
    table.step()
    confirm(table, preview(table, FOG))
    ruleset = table.game.ruleset
    (rule,) = ruleset.custom_rules
    assert [each.name for each in ruleset.terrains[-2:]] == ["Salt flat", "Fen"]
    assert (rule.only_if.terrains, rule.next_day(2)) == ((ruleset.terrains[-1].key,), 5)


def test_what_the_gm_made_is_replaced_only_when_ticked(table):
    table.submit("terrain", 0, name="Fen", forage_dc="20")
    key = table.game.ruleset.terrains[-1].key
    reply = preview(table, FOG)
    assert "Forage: DC 9, not DC 20." in ticks(reply)["Fen"][1]
    confirm(table, reply)
    assert table.game.ruleset.terrain(key).forage_dc == 20
    assert table.game.ruleset.custom_rules[0].only_if.terrains == (key,)
    confirm(table, preview(table, FOG), tick=["Fen"])
    assert table.game.ruleset.terrain(key).forage_dc == 9


def test_a_part_cannot_come_without_what_it_names(table):
    reply = confirm(table, preview(table, FOG), untick=["Fen"])
    assert "“Marsh lights” needs “Fen”" in text(reply)
    assert table.game.ruleset.custom_rules == ()
    confirm(table, preview(table, FOG), untick=["Marsh lights"])
    assert (table.game.ruleset.terrains[-1].name, table.game.ruleset.custom_rules) == ("Fen", ())


def test_what_was_made_since_the_preview_is_not_replaced(table):
    reply = preview(table, FOG)
    table.submit("terrain", 0, name="Fen", forage_dc="20")
    assert "has changed since this preview" in text(confirm(table, reply))
    assert (table.game.ruleset.terrains[-1].forage_dc, table.game.ruleset.custom_rules) == (20, ())


def test_house_rules_that_the_file_does_not_mention_stay(table):
    table.submit("caving_rules", cave_save_dc="11")
    import_all(table, file("preset: 2024\nhouse rules: {encounter chance: 33%}"))
    assert table.game.campaign.house_rules.overrides == {"cave_save_dc": 11, "encounter_chance": 33}
    assert table.game.ruleset.grace_days == 4


def test_a_house_rule_that_only_holds_out_against_the_new_preset_says_so(table):
    reply = preview(table, file("preset: 2014\nhouse rules: {a cartographer helps: yes}"))
    assert "As now. The preset alone would make it no." in text(reply)


def test_a_rule_about_a_stranger_comes_turned_off(table):
    rule = "custom rules: [{name: Curse, when: at dawn, who: named members, members: [ash, Zed]}]"
    reply = preview(table, file(rule))
    assert "nobody here is named Zed" in text(reply)
    confirm(table, reply)
    (rule,) = table.game.ruleset.custom_rules
    assert (rule.named, rule.is_on) == ((table.party.roster[0].number,), False)


def test_tables_of_one_name_each_find_their_own(table):
    day, night = (
        f"- {{name: Woods, dice: d4, when: {e}, rows: [1-4: Elk]}}\n" for e in ("day", "night")
    )
    import_all(table, file(f"tables:\n{night}"))
    import_all(table, file(f"tables:\n{day}{night}"))
    assert [each.hours for each in table.game.tables] == ["night", "day"]


def test_past_a_limit_it_asks_for_some_to_be_left_out(table):
    def regions(numbers):
        return file("regions:\n" + "".join(f"- name: Vale {n}\n" for n in numbers))

    import_all(table, regions(range(39)))
    reply = confirm(table, preview(table, regions([50, 51])))
    assert "at most 40 regions. Leave out 1 of them." in text(reply)
    confirm(table, reply, untick=["Vale 50"])
    assert [each.name for each in table.game.ruleset.regions[38:]] == ["Vale 38", "Vale 51"]


def test_no_two_terrains_get_one_name(table):
    table.submit("terrain", 0, name="Fen")
    reply = preview(table, file("terrains:\n- {name: Fen, in place of: Swamp}"))
    assert errors(reply)["file"].startswith("Line 3: “terrains”: Another is named “Fen”")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_it_may_be_saved_as_windows_saves_it(table, encoding):
    import_all(table, FOG.replace("Fen", "Fée’s fen").replace("\n", "\r\n").encode(encoding))
    assert table.game.ruleset.terrains[-1].name == "Fée’s fen"


def test_a_files_text_stays_text(table):
    reply = preview(table, FOG.replace("Marsh lights", "'<i>{{ 1 }}</i>'"))
    assert "<i>{{ 1 }}</i>" in ticks(reply)


@pytest.mark.parametrize(
    ("rules", "left_out"),
    [
        ("{light load: 70 lb}", []),
        ("{light load: 70 lb, medium load: 65 lb}", []),
        ("{light load: 70 lb, medium load: 75 lb}", ["Medium load: 75 lb"]),
    ],
)
def test_a_load_is_no_lighter_than_the_one_before_it(table, rules, left_out):
    reply = confirm(table, preview(table, file(f"house rules: {rules}")), untick=left_out)
    assert "A medium load cannot be less than a light load" in text(reply)
    assert table.game.ruleset.light_load == 40
