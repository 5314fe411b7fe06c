"""Every kind of action that the journal records, each with random inputs."""

from rules.catalog import CATALOG
from tests.table import soup, values

# Routes that only show something, or change what is kept outside the journal.
UNJOURNALED = {
    *("dashboard", "conditions", "check_odds", "party", "sheet", "gear", "search_catalog"),
    *("journal", "reference", "preview", "rearrange", "write_up", "settings", "terrain"),
    *("stop_tracking", "undo"),
}


def moves(table, pick):
    """Callables by the route that they use; a route with several uses adds a word to its name."""

    def member():
        return pick(table.party.characters).number

    def holder():
        return pick([0, member()])

    def line():
        return pick([each.number for each in table.party.gear] or [0])

    def change():
        return pick(["-3", "-1", "+1", "+2", "1"])

    def name():
        return f"Name {pick(range(10**6))}"

    def dialog(route, *numbers, **typed):
        drawn = values(table.get(route, *numbers))
        return table.post(route, *numbers, **drawn | typed)

    def end_effect():
        affected = [(e.number, effect.name) for e in table.party.characters for effect in e.effects]
        number, effect = pick(affected or [(0, "")])
        table.post("end_effect", number, name=effect)

    def change_die():
        if buttons := soup(table.get("dashboard")).select("button.die"):
            table.client.post(pick(buttons)["hx-get"], {"token": name(), "face": pick("1234")})

    def step(kind, tab="", **typed):
        if table.party.active:
            table.post("rearrange", amend="remedy", **table.plan())
            table.step(kind, tab, **typed)

    def travel(kind):
        encounters, sky = pick(["rolled", "forced"]), pick(["rolled", "storm"])
        step(kind, "travel", hours=pick([2, 8, 11]), encounters=encounters, sky=sky)

    def subject(rows):
        return pick([0, *(each.number for each in rows)])

    def after_an_encounter(act):
        def move():
            if not table.party.today.encounter:
                step("travel", "travel", hours=2, encounters="forced")
            act()

        return move

    def camp():
        party = table.party
        work = [f"explore:{e.number}" for e in party.leads] + [
            f"craft:{e.number}" for e in party.projects
        ]
        step("camp", "camp", **{f"activity_{member()}": pick(["forage:", *work])})

    return {
        "add_member": lambda: dialog("add_member", name=name(), purse="5 gp"),
        "edit_member": lambda: dialog("edit_member", member(), name=name(), level=pick("59")),
        "hit_points": lambda: dialog("hit_points", member(), amount=change()),
        "exhaustion": lambda: dialog("exhaustion", member(), amount=change()),
        "add_effect": lambda: dialog("add_effect", member(), name=name(), days=pick(["", "2"])),
        "end_effect": end_effect,
        "presence": lambda: table.post(
            "presence", member(), presence=pick(["here", "here", "away", "retired"])
        ),
        "move_member": lambda: table.post("move_member", member(), places=pick([-1, 1])),
        "kill": lambda: table.post("kill", member()),
        "raise": lambda: dialog(
            "raise", pick([e.number for e in table.party.characters if e.dead] or [member()])
        ),
        "catalog": lambda: dialog("catalog", holder(), item=pick(list(CATALOG))),
        "own_gear": lambda: dialog("own_gear", holder(), name=name(), food="2", keeps="2"),
        "edit_gear": lambda: dialog("edit_gear", line(), weight=pick(["0.1", "7"]), usual="20"),
        "count_gear": lambda: dialog("count_gear", line(), amount=change()),
        "stow": lambda: table.post("stow", line(), stowage=pick(["packed", "worn", "held"])),
        "hand_over": lambda: dialog("hand_over", line(), taker=holder(), quantity=pick(["", "1"])),
        "hand_over_all": lambda: dialog("hand_over_all", holder(), taker=holder()),
        "remove_gear": lambda: table.post("remove_gear", line()),
        "purse": lambda: dialog("purse", holder(), amount="+40 gp"),
        "share_coins": lambda: dialog("share_coins", holder(), takers=[0, member()]),
        "food": lambda: dialog("food", amount=change()),
        "water": lambda: dialog("water", amount=change()),
        "fill": lambda: table.post("fill"),
        "restock": lambda: dialog("restock"),
        "stock_up": lambda: table.post("stock_up"),
        "go_without": lambda: table.post("go_without"),
        "lead": lambda: dialog("lead", subject(table.party.leads), name=name()),
        "project": lambda: dialog("project", subject(table.party.projects), name=name()),
        "correct": lambda: dialog("correct", 1, note=name(), feet="+1", food="+1"),
        "call_check": lambda: dialog("call_check", damage="1d4", exhaustion=pick("01")),
        "short_rest": lambda: dialog("short_rest", **{f"dice_{member()}": "1"}),
        "skip_days": lambda: dialog("skip_days", days=pick("13")),
        "change_die": change_die,
        "threat": after_an_encounter(lambda: dialog("threat", name=name())),
        "take_step weather": lambda: travel("weather"),
        "take_step travel": lambda: travel("travel"),
        "take_step camp": camp,
        "take_step day": lambda: step("day"),
        "take_step days": lambda: step("days"),
        "take_step go_on": after_an_encounter(lambda: step("go_on")),
        "take_step camp_there": after_an_encounter(lambda: step("camp_there")),
        "take_step ignore": after_an_encounter(lambda: step("ignore")),
    }
