"""The journal's caving actions. Each first brings about what it needs, by other actions."""

from rules.caving.contents import occupant
from rules.party.exhaustion import can_walk
from tests.history.moves import Moves
from tests.rules.builders import RULES
from tests.table import soup

PREPARATION = {
    *("caves", "passage", "cave", "chamber", "quick_passage", "add_passage", "edit_passage"),
    *("delete_cave", "delete_passage", "approach", "goes", "ahead", "overrides"),
}


class CavingMoves(Moves):
    @property
    def game(self):
        return self.table.game

    @property
    def passage(self):
        if not any(cave.passages for cave in self.game.caves):
            self.dialog("quick_passage", feet="130", impediment="rubble", winding="on")
        return next(passage for cave in self.game.caves for passage in cave.passages)

    def press(self, route, **values):
        self.table.post(route, self.passage.number, day_and_step=self.game.day_and_step, **values)

    def go(self, extent):
        self.press("go", extent=extent, back=self.pick([False, False, True]))

    def place(self, who, end):
        chamber = self.passage.end if end else self.passage.start
        self.dialog("place", self.passage.cave, who=who, chamber=chamber.number)

    def at_the_site(self, route):
        self.table.post(route, self.passage.cave, day_and_step=self.game.day_and_step)

    def leave_site(self):
        self.dialog("new_site", name=self.name())
        self.table.post("leave_site", self.table.party.today.site)

    def make_noise(self):
        self.dialog("turn_rules", wandering_turns="20")
        self.at_the_site("make_noise")

    def return_to_site(self):
        self.dialog("turn_rules", wandering_turns="20", wandering_in_six="6")
        self.at_the_site("make_noise")
        self.on_the_card("return_to_site", step=self.pick(["go_on", "ignore"]))

    def strike_light(self, number):
        self.dialog("hands", number, held=[])
        self.table.post("strike_light", bearer=number, use="torch")

    def outfitted(self, item, act):
        def move():
            number = self.member()
            self.dialog("catalog", number, item=item, quantity=3 if "Rope" in item else 1)
            act(number)

        return move

    def when_inside(self, act, *, stuck=False):
        def move():
            for _ in range(12):
                inside = occupant(self.table.party, self.passage)
                if inside and inside.is_stuck == stuck:
                    return act()
                if inside and not (inside.is_active and can_walk(inside, RULES) and stuck):
                    self.place([inside.number], end=False)
                self.go("stretch")
                if stuck:
                    self.load_the_dice()
            return None

        return move

    def load_the_dice(self, failing_d20=1):
        """A failed stretch, a failed save, and the mishap that leaves them stuck."""
        for sides, face in ((6, 1), (20, failing_d20), (4, 4)):
            dice = soup(self.table.get("dashboard")).select(f"button.die[title$=' d{sides}']")
            if dice:
                self.table.send(dice[-1]["hx-get"], face=face)

    def rig(self, number):
        self.place([each.number for each in self.table.party.active], end=False)
        self.place([number], end=True)
        self.press("rig")

    def unrig(self, number):
        self.rig(number)
        self.press("take_rope_up")

    def recover(self):
        lying = [line.number for line in self.table.party.gear if line.lies]
        self.dialog("recover", self.pick(lying or [0]))

    def settle(self):
        self.place([self.member()], end=True)
        about = self.pick(["people", "people", "packs", "ropes"])
        self.table.post("settle_left_behind", fate=self.pick(["fetch", "stay"]), about=about)

    def light(self, number):
        self.table.post("kindle", number, use="torch")

    def douse(self, number):
        self.light(number)
        self.table.post("douse", number)

    def own(self):
        def in_passage(route, **typed):
            return lambda: self.dialog(route, self.passage.number, **typed)

        def armor(number):
            self.table.post("armor", number, cave=self.passage.cave)

        def hold(number):
            self.dialog("hands", number, held=self.table.party.gear[-1].number)

        def grease(_):
            self.when_inside(lambda: self.press("rescue", way="greased"), stuck=True)()

        def chip(_):
            self.when_inside(in_passage("chip"), stuck=True)()

        return {
            "go": lambda: self.go(self.pick(["stretch", "member", "everyone"])),
            "stop_on_the_way": in_passage("stop_on_the_way", stop="60"),
            "stop_here": self.when_inside(lambda: self.press("stop_here")),
            "turn_back": self.when_inside(lambda: self.press("turn_back")),
            "rescue": self.outfitted("Oil (flask)", grease),
            "chip": self.outfitted("Miner’s pick", chip),
            "rescue_otherwise": self.when_inside(in_passage("rescue_otherwise"), stuck=True),
            "rig": self.outfitted("Rope, silk (50 ft)", self.rig),
            "take_rope_up": self.outfitted("Rope, silk (50 ft)", self.unrig),
            "best": self.outfitted("Plate armor", lambda _: self.press("best")),
            "armor": self.outfitted("Chain mail", armor),
            "hands": self.outfitted("Shovel", hold),
            "kindle": self.outfitted("Torch", self.light),
            "douse": self.outfitted("Torch", self.douse),
            "wait": lambda: self.dialog("wait", self.passage.cave, minutes="45"),
            "place": lambda: self.place([self.member()], self.pick([True, False])),
            "new_site": lambda: self.dialog("new_site", name=self.name()),
            "enter_site": lambda: self.table.post("enter_site", self.passage.cave),
            "leave_site": self.leave_site,
            "next_turn": lambda: self.at_the_site("next_turn"),
            "several_turns": lambda: self.dialog("several_turns", self.passage.cave, turns="4"),
            "make_noise": self.make_noise,
            "return_to_site": self.return_to_site,
            "strike_light": self.outfitted("Torch", self.strike_light),
            "recover": self.recover,
            "settle_left_behind": self.settle,
        }
