"""The journal's actions on a map."""

from tests.history.moves import Moves

MAP_MAKING = {
    *("map", "chosen_hex", "grid", "take_back_map", "import_map", "picture"),
    *("upload_picture", "line_up", "remove_picture", "map_for_a_post", "location", "charts"),
    *("land", "change_locations"),
    *("delete_location", "encounter_tables", "encounter_table", "delete_table", "forecast"),
    *("run_batch", "import_tables"),
    *("key", "import_key", "export_key", "show_text", "show_part_of_text", "stop_showing_text"),
}


class WorldMoves(Moves):
    def hex(self):
        return f"0{self.pick('2468')}0{self.pick('2468')}"

    def on_the_map(self, act):
        def move():
            self.dialog("grid")
            self.table.post("place_party", hex=self.hex())
            act()

        return move

    def find_location(self):
        self.dialog("location", 0, name=self.name(), hex=self.hex(), prominence="hidden")
        self.table.post("find_location", self.table.game.atlas.locations[-1].number)

    def lose_location(self):
        self.find_location()
        self.table.post("lose_location", self.table.game.atlas.locations[-1].number)

    def stray(self):
        """Nobody keeps the way against this DC."""
        self.table.submit("navigation_rules", strays_when_lost="on")
        self.table.step("travel", navigation_dc="40", hours="4")

    def find_bearings(self):
        self.stray()
        self.table.post("find_bearings")

    def stop_at_a_location(self, then):
        """It counts as played only if the day stopped. A known way would bar later straying."""
        self.table.post("place_party", hex="0505")
        hidden = {"prominence": "hidden", "stops_day": "every", "found_by": "3 in 6"}
        self.dialog("location", 0, name=self.name(), hex="0504", **hidden)
        self.step("day", direction="north", known_way="on", encounters="suppressed")
        self.table.last_recorded = None
        if self.table.party.today.stopped_at:
            self.table.step(then)
        self.table.post("save_plan", remove="the way is known", **self.table.plan())

    def own(self):
        post = self.table.post
        moves = {
            "place_party": lambda: None,
            "stroke reveal": lambda: post("stroke", tool="reveal", hexes=f"{self.hex()} 1212"),
            "stroke hide": lambda: post("stroke", tool="hide", hexes=f"{self.hex()} 1212"),
            "route": lambda: post("route", hex=self.hex()),
            "take_vote": lambda: post(
                "take_vote", heading=self.hex(), day_and_step=self.table.game.day_and_step
            ),
            "find_location": self.find_location,
            "lose_location": self.lose_location,
            "take_step astray": self.stray,
            "find_bearings": self.find_bearings,
            "take_step camp_at_location": lambda: self.stop_at_a_location("camp_at_location"),
            "take_step past a location": lambda: self.stop_at_a_location("day"),
            "delete_map": lambda: post("delete_map"),
            "take_step mapped": lambda: self.step("day"),
        }
        return {name: self.on_the_map(act) for name, act in moves.items()}
