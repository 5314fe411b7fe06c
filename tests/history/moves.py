"""Every kind of action that the journal records, each with random inputs."""

import json

from rules.core.dice import DiceSum
from rules.party.catalog import CATALOG
from rules.state import custom_rules as kinds
from rules.state.custom_rules import Chance, Change, CustomRule, RuleCheck, Stuff, When, Whom
from rules.state.effects import Effect
from rules.systems.games import system_of
from tests.custom.writing import give
from tests.factories import CampaignFactory
from tests.table import select, values

# Routes that only show something, or change what is kept outside the journal.
UNJOURNALED = {
    *("dashboard", "check_odds", "party", "sheet", "gear", "search_catalog", "shopping_list"),
    "who_goes_preview",
    "member_conditions",
    "keyed",
    "delete_own_kind",
    *("journal", "reference", "save_plan", "write_up", "settings", "terrain"),
    *("stop_tracking", "undo", "reveal", "players", "sharing", "curtain", "party_link", "seat"),
    *("replace_link", "remove_seat", "invite", "withdraw", "remove_gm", "call_off"),
    *("post_dice", "count_changes"),
    *("post_days", "post_crossing", "post_correction", "post_status", "preset", "reset_rules"),
    *("mark_post", "unmark_post", "post_rules"),
    *("setting_file", "load_setting"),
    *("name_and_date", "travel_rules", "navigation_rules", "foraging_rules", "encounter_rules"),
    *("supply_rules", "load_rules", "rest_rules", "healing_rules", "caving_rules"),
    *("weather", "choose_climate", "choose_seasons", "settle_mismatch", "add_climate", "region"),
    *("import_climate", "rename_climate", "reset_climate", "delete_climate", "season_table"),
    *("delete_season", "delete_region"),
    *("print_party", "export_roster", "export_gear", "export_days"),
    *("roster_template", "gear_template", "campaign_file", "delete_campaign", "every_link"),
    *("custom_rules", "custom_rule", "draft_rule", "copy_rule", "switch_rule", "move_rule"),
    *("show_rule", "delete_rule", "turn_on_ready_made", "keep_check", "keep_called_check"),
    "decline_rule",
    *("site", "turn_rules"),
    *("redo", "show_narration", "delete_terrain"),
}

_D2 = DiceSum(1, 2)
_AGUE = kinds.StartEffect(Effect("Ague", bonus=-1), after=_D2, days=1)
OWN_RULES = (
    CustomRule(901, "Foul air", When.CALLED, roll=RuleCheck(dc=18), on_failure=(_AGUE,)),
    CustomRule(
        *(902, "Thorns", When.HOUR),
        whom=Whom.ONE_AT_RANDOM,
        roll=RuleCheck(dc=4),
        on_failure=(kinds.Hurt(_D2), kinds.LoseHours(_D2), kinds.StopTheDay("Thorns!")),
        secret=True,
    ),
    CustomRule(
        *(903, "Mice", When.NIGHT),
        whom=Whom.PARTY,
        roll=Chance(3),
        on_failure=(kinds.ChangeStores(Change.LOSE, Stuff.FOOD, _D2),),
    ),
)


class Moves:
    goods = tuple(CATALOG)
    conveyances = ("Mule", "Cart", "Rowboat", "Longship")

    def __init__(self, table, pick):
        self.table, self.pick = table, pick

    @staticmethod
    def campaign(gm):
        return CampaignFactory(gm=gm, stocked=False)

    def member(self):
        return self.pick(self.table.party.characters).number

    def holder(self):
        return self.pick([0, self.member()])

    def line(self):
        return self.pick([each.number for each in self.table.party.gear] or [0])

    def conveyance(self):
        return self.pick([e.number for e in self.table.party.gear if e.conveyance] or [self.line()])

    def cached(self):
        return self.pick([e.number for e in self.table.party.gear if e.cache] or [self.line()])

    def change(self):
        return self.pick(["-3", "-1", "+1", "+2", "1"])

    def name(self):
        return f"Name {self.pick(range(10**6))}"

    def dialog(self, route, *numbers, **typed):
        drawn = values(self.table.get(route, *numbers))
        return self.table.post(route, *numbers, **drawn | typed)

    def waiting(self):
        return self.pick([e.number for e in self.table.party.characters if e.waits_at] or [0])

    def who_goes(self):
        going = values(self.table.get("who_goes")).get("going", [])
        staying = self.pick(going or [""])
        self.dialog("who_goes", going=[each for each in going if each != staying])

    def end_effect(self):
        affected = [
            (e.number, effect.name) for e in self.table.party.characters for effect in e.effects
        ]
        number, effect = self.pick(affected or [(0, "")])
        self.table.post("end_effect", number, name=effect)

    def share_coins(self):
        if not self.table.party.purse:
            self.dialog("purse", 0, amount="+40 gp")
        self.dialog("share_coins", self.holder(), takers=[0, self.member()])

    def even_loads(self):
        """Load counts only for as long as this takes, so that later steps can still set out."""
        limits = dict.fromkeys(("light_load", "medium_load", "heavy_load"), "2000")
        self.dialog("load_rules", load_rule="weight", most_load="10000", **limits)
        self.dialog("own_gear", self.member(), name=self.name(), quantity="4", weight="500")
        self.table.post("even_loads")
        recorded = self.table.last_recorded
        self.dialog("load_rules", load_rule="warning")
        self.table.last_recorded = recorded

    def with_custom_rules(self):
        """Once they are on, every later step plays them."""
        ruleset = self.table.game.ruleset
        if all(rule.origin for rule in ruleset.custom_rules):
            own = map(system_of(ruleset).custom_rules.adapted, OWN_RULES)
            give(self.table, *ruleset.custom_rules, *own)

    def call_rule(self):
        self.with_custom_rules()
        self.dialog("call_rule", rule=OWN_RULES[0].number)

    def settle_coming_effect(self):
        self.call_rule()
        coming = [(e.number, c.effect.name) for e in self.table.party.active for c in e.coming]
        number, name = self.pick(coming or [(self.member(), "None")])
        self.table.post("coming_effect", number, name=name, fate=self.pick(["begin", "cancel"]))

    def change_die(self):
        if buttons := select(self.table.get("dashboard"), "button.die"):
            self.table.agreeing(
                self.table.send(self.pick(buttons).attributes["hx-get"], face=self.pick("1234"))
            )

    def with_own_dice(self, button):
        number = self.member()
        self.table.share(own_dice=[number])
        self.dialog("call_check", who=[number], damage="1")
        for each in select(self.table.get("dashboard"), button):
            self.table.send(each.attributes["hx-post"], **json.loads(each.attributes["hx-vals"]))
        self.table.share(own_dice=[])

    def with_all_rolls(self):
        number = self.member()
        self.table.share(own_dice=[number])
        self.dialog("call_check", who=[number], damage="1")
        if self.table.game.campaign.waiting:
            self.dialog("all_rolls", rest="")
        self.table.share(own_dice=[])

    def step(self, kind, tab="", **typed):
        if self.table.party.active:
            self.table.post("save_plan", amend="remedy", **self.table.plan())
            self.table.step(kind, tab, **typed)

    def travel(self, kind):
        encounters, sky = self.pick(["rolled", "forced"]), self.pick(["rolled", "storm"])
        self.step(kind, hours=self.pick([2, 8, 11]), encounters=encounters, sky=sky)

    def subject(self, rows):
        return self.pick([0, *(each.number for each in rows)])

    def after_an_encounter(self, act):
        def move():
            if not self.table.party.today.encounter:
                self.step("travel", hours=2, encounters="forced")
            act()

        return move

    def on_the_card(self, route, **typed):
        self.table.post(route, day_and_step=self.table.game.day_and_step, **typed)

    def camp(self):
        party = self.table.party
        work = [f"explore:{e.number}" for e in party.leads] + [
            f"craft:{e.number}" for e in party.projects
        ]
        self.step("camp", "camp", **{f"activity_{self.member()}": self.pick(["forage:", *work])})

    def by_route(self):
        return Moves.own(self) | self.own()

    def own(self):
        """A route with several uses adds a word to its name."""
        return {
            "add_member": lambda: self.dialog("add_member", name=self.name(), purse="5 gp"),
            "import_party": lambda: self.table.import_party(
                f"Name,Level,Gear\n{self.name()},3,Rations (4)\nAsh,{self.pick('2468')},Rope"
            ),
            "edit_member": lambda: self.dialog(
                "edit_member", self.member(), name=self.name(), level=self.pick("59")
            ),
            "hit_points": lambda: self.dialog("hit_points", self.member(), amount=self.change()),
            "notes": lambda: self.dialog("notes", self.member(), notes=self.name()),
            "roll": lambda: self.with_own_dice("#wanted li [hx-post]"),
            "all_rolls": self.with_all_rolls,
            "roll_the_rest": lambda: self.with_own_dice("#roll-the-rest"),
            "exhaustion": lambda: self.dialog("exhaustion", self.member(), amount=self.change()),
            "add_effect": lambda: self.dialog(
                "add_effect",
                self.member(),
                name=self.name(),
                days=self.pick(["", "2"]),
                bonus=self.pick(["", "+1d4", "-1d4"]),
            ),
            "end_effect": self.end_effect,
            "presence": lambda: self.table.post(
                "presence", self.member(), presence=self.pick(["here", "here", "away", "retired"])
            ),
            "move_member": lambda: self.table.post(
                "move_member", self.member(), places=self.pick([-1, 1])
            ),
            "kill": lambda: self.table.post("kill", self.member()),
            "raise": lambda: self.dialog(
                "raise",
                self.pick(
                    [e.number for e in self.table.party.characters if e.dead] or [self.member()]
                ),
            ),
            "catalog": lambda: self.dialog("catalog", self.holder(), item=self.pick(self.goods)),
            "own_gear": lambda: self.dialog(
                "own_gear", self.holder(), name=self.name(), food="2", keeps="2"
            ),
            "edit_gear": lambda: self.dialog(
                "edit_gear", self.line(), weight=self.pick(["0.1", "7"]), usual="20"
            ),
            "count_gear": lambda: self.dialog("count_gear", self.line(), amount=self.change()),
            "stow": lambda: self.table.post(
                "stow", self.line(), stowage=self.pick(["packed", "worn", "held"])
            ),
            "hand_over": lambda: self.dialog(
                "hand_over", self.line(), taker=self.holder(), quantity=self.pick(["", "1"])
            ),
            "hand_over_all": lambda: self.dialog(
                "hand_over_all", self.holder(), taker=self.holder()
            ),
            "even_loads": self.even_loads,
            "remove_gear": lambda: self.table.post("remove_gear", self.line()),
            "add_conveyance": lambda: self.dialog(
                "add_conveyance", item=self.pick(self.conveyances)
            ),
            "edit_conveyance": lambda: self.dialog(
                "edit_conveyance", self.line(), seats=self.pick("29")
            ),
            "unmake_conveyance": lambda: self.table.post("unmake_conveyance", self.conveyance()),
            "crew": lambda: self.dialog("crew", self.conveyance(), count=self.pick("037")),
            "leave_cache": lambda: self.dialog("leave_cache", carried=[self.line()]),
            "cache_gear": lambda: self.dialog("cache_gear", self.line(), quantity="1"),
            "take_up": lambda: self.table.post(
                "take_up", self.cached(), whole=self.pick(["", "on"])
            ),
            "who_goes": self.who_goes,
            "rejoin": lambda: self.table.post("rejoin", self.waiting()),
            "purse": lambda: self.dialog("purse", self.holder(), amount="+40 gp"),
            "share_coins": self.share_coins,
            "food": lambda: self.dialog("food", amount=self.change()),
            "water": lambda: self.dialog("water", amount=self.change()),
            "fill": lambda: self.table.post("fill"),
            "restock": lambda: self.dialog("restock", payment=self.pick(["found", 0])),
            "stock_up": lambda: self.table.post("stock_up"),
            "outfit": lambda: self.dialog("outfit", days=self.pick(["3", "12"])),
            "go_without": lambda: self.table.post("go_without"),
            "lead": lambda: self.dialog(
                "lead", self.subject(self.table.party.leads), name=self.name()
            ),
            "project": lambda: self.dialog(
                "project", self.subject(self.table.party.projects), name=self.name()
            ),
            "correct": lambda: self.dialog("correct", 1, note=self.name(), feet="+1", food="+1"),
            "call_check": lambda: self.dialog(
                "call_check", damage="1d4", exhaustion=self.pick("01")
            ),
            "roll_on_demand": lambda: self.dialog("roll_on_demand", table="", dice="2d6+1"),
            "call_rule": self.call_rule,
            "coming_effect": self.settle_coming_effect,
            "short_rest": lambda: self.dialog("short_rest", **{f"dice_{self.member()}": "1"}),
            "skip_days": lambda: self.dialog("skip_days", days=self.pick("13")),
            "change_die": self.change_die,
            "threat": self.after_an_encounter(lambda: self.dialog("threat", name=self.name())),
            "show_encounter": self.after_an_encounter(
                lambda: self.table.post("show_encounter", day_and_step=self.table.game.day_and_step)
            ),
            "take_step weather": lambda: self.travel("weather"),
            "take_step travel": lambda: self.travel("travel"),
            "take_step camp": self.camp,
            "take_step day": lambda: self.step("day"),
            "take_step rest": lambda: self.step("rest"),
            "take_step days": lambda: self.step("days", days="3"),
            "encounter_again": self.after_an_encounter(lambda: self.on_the_card("encounter_again")),
            "note_ending": self.after_an_encounter(
                lambda: self.on_the_card("note_ending", ending=self.name())
            ),
            "take_step go_on": self.after_an_encounter(lambda: self.step("go_on")),
            "take_step camp_there": self.after_an_encounter(lambda: self.step("camp_there")),
            "take_step ignore": self.after_an_encounter(lambda: self.step("ignore")),
        }
