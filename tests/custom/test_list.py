from rules.core.abilities import CheckKind, Skill
from rules.core.dice import DiceSum
from rules.state.custom_rules import CustomRule, Exhaust, Hurt, RuleCheck, When, Whom
from tests.custom.writing import give, rules_of
from tests.rules.builders import ASH
from tests.table import select, text, values

TIRING = CustomRule(1, "Tiring", every=7, roll=RuleCheck(dc=17), on_failure=(Exhaust(),))
HIDDEN = TIRING.but(number=2, name="Marsh gas", secret=True)
RAPIDS = {"kind": "Athletics check", "dc": "12", "damage": "2d6", "occasion": "Rapids"}


def names(table):
    return [rule.name for rule in rules_of(table)]


def test_a_ready_made_rule_is_turned_on_once_with_what_it_brings(table):
    assert len(select(table.get("custom_rules"), "#ready-made li")) == 10
    for _ in range(2):
        table.post("turn_on_ready_made", key="bad_water")
    assert names(table) == ["Bad water", "Shaking it off"]
    page = table.get("custom_rules")
    assert "Bad water Secret On After the meal, everyone who drank" in text(page, "#own-rules")
    assert not select(page, "#ready-bad_water")


def test_a_deleted_rules_number_is_never_given_again(table):
    give(table, TIRING.but(number=500))
    numbers = {500}
    for _ in range(2):
        table.post("delete_rule", rules_of(table)[0].number)
        table.post("turn_on_ready_made", key="damp")
        numbers.add(rules_of(table)[0].number)
    assert numbers == {500, 501, 502}


def test_turning_a_rule_on_starts_its_days_again(table):
    give(table, TIRING)
    table.submit("skip_days", days="3")
    table.post("switch_rule", 1, is_on="true")
    assert rules_of(table) == (TIRING,)
    table.post("switch_rule", 1, is_on="false")
    assert rules_of(table) == (TIRING.but(is_on=False),)
    table.post("switch_rule", 1, is_on="true")
    assert "Its next day is day 11." in text(table.get("custom_rules"), "#custom-1")


def test_rules_change_places_and_stop_at_the_ends(table):
    give(table, TIRING, HIDDEN)
    for _ in range(2):
        table.post("move_rule", 2, places=-1)
        assert names(table) == ["Marsh gas", "Tiring"]
    for _ in range(2):
        table.post("move_rule", 2, places=1)
        assert names(table) == ["Tiring", "Marsh gas"]


def test_a_stale_click_on_a_deleted_rule_is_told_so(table):
    table.post("switch_rule", 1, is_on="true")
    assert table.notices() == "That rule has been deleted."


def test_the_list_has_a_rules_doubts(table):
    give(table, TIRING.but(when=When.HEX))
    assert "It cannot fire. The campaign has no map" in text(table.get("custom_rules"), "#custom-1")


def test_players_read_the_rules_that_are_on_and_no_secret(table):
    hushed = TIRING.but(roll=RuleCheck(dc=37, hides_dc=True))
    give(table, hushed, HIDDEN, TIRING.but(number=3, name="Shelved", is_on=False))
    player = table.seat(ASH)
    gms, players = text(table.get("reference")), text(player.get("play_rules"))
    assert "DC 37" in gms
    assert "Marsh gas Secret" in gms
    assert "Tiring At dawn every 7 days, everyone makes a Constitution save or" in players
    assert "Marsh gas" not in players
    assert "Shelved" not in gms + players
    table.post("show_rule", 2)
    assert "Marsh gas" in text(player.get("play_rules"))


def test_a_check_is_saved_from_its_dialog_and_can_still_be_rolled(table):
    entries = len(table.standing)
    reply = table.post("keep_check", **values(table.get("call_check")) | RAPIDS)
    (rule,) = rules_of(table)
    assert rule == CustomRule(
        rule.number,
        "Rapids",
        When.CALLED,
        whom=Whom.PEOPLE,
        roll=RuleCheck(CheckKind.of(Skill.ATHLETICS), 12),
        on_failure=(Hurt(DiceSum(2, 6)),),
    )
    assert len(table.standing) == entries
    assert "That check is a rule already." in text(table.post("keep_check", **values(reply)))
    table.agreeing(reply)
    assert len(table.standing) == entries + 1
    assert not select(table.get("custom_rules"), "#called-checks")


def test_a_check_that_was_called_is_offered_as_a_rule(table):
    for _ in range(2):
        table.submit("call_check", kind="Stealth check", who=[ASH], exhaustion="1")
    (button,) = select(table.get("custom_rules"), "#called-checks button")
    table.send(button.attributes["hx-post"])
    assert text(table.get("custom_rules"), "#own-rules li").startswith(
        "DC 15 Stealth check On When the GM calls it, Ash makes a DC 15 Stealth check or gains"
    )
