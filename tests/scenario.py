"""Runs worked cases through the rules: `python -m tests.scenario FILE`.

The format is in docs/architecture.md. This adapter holds no rule of its own.
"""

import json
import sys
from pathlib import Path

from rules.core.abilities import Ability, CheckKind, Skill
from rules.core.dice import Face, Purpose
from rules.core.errors import Refused
from rules.core.tags import as_tags
from rules.core.units import GALLON, MILE, POUND, ROUNDS_A_MINUTE
from rules.custom.ready_made import READY_MADE, turn_on
from rules.custom.starting import with_starting_rules
from rules.party.exhaustion import clamped
from rules.party.inventory import put
from rules.state.character import Character, MemberKind, Size
from rules.state.choices import Pace, Role
from rules.state.events.travel import Foraged, Tracked, Traveled
from rules.state.gear import Armor, Gear, Stowage, Use, Weightless
from rules.state.party import Party
from rules.state.plan import Evening, Leg, MapQuality, Quarry, Share
from rules.state.presets import PRESETS
from rules.state.terrains import Terrain
from rules.state.weather import Sky, Temperature, Weather
from rules.survival.supply_pool import food_at_hand, water_at_hand
from rules.survival.weather import set_weather
from rules.systems.games import system_of
from rules.systems.old_school.marching import WEARY
from rules.travel.leg import travel
from tests.rules.builders import spend_evening
from tests.scenario_caving import do_cave, do_pull

RULESETS = {name: preset.but(encounter_chance=0, day_checks=0) for name, preset in PRESETS.items()}
READY_MADE_KEYS = {each.name.lower(): key for key, each in READY_MADE.items()}


class ScriptError(Exception):
    pass


class ScriptedDice:
    """Faces from a step's `dice`, looked up by purpose and name."""

    def __init__(self, script, party):
        self.script = {key: list(faces) for key, faces in script.items()}
        self.names = {each.number: each.name for each in party.characters}

    def roll(self, dice):
        return [Face(die.key, die.sides, self.next_face(die)) for die in dice]

    def next_face(self, die):
        purpose = "lost" if die.purpose is Purpose.STRAY else str(die.purpose)
        key = f"{purpose}:{self.names[die.who]}" if die.who else purpose
        if die.who and (rule := getattr(die.about, "occasion", "")):
            key = f"{rule.lower()}:{self.names[die.who]}"
        if not self.script.get(key):
            raise ScriptError(f"no face given for {key}")
        return self.script[key].pop(0)

    def require_all_used(self):
        if unused := [key for key, faces in self.script.items() if faces]:
            raise ScriptError(f"faces left unused for {', '.join(unused)}")


def build_character(number, given, ruleset):
    level, max_hp = given.get("level", 1), given.get("max_hp", 10)
    character = Character(
        number,
        given["name"],
        kind=MemberKind.ANIMAL if given.get("animal") else MemberKind.ADVENTURER,
        roster_order=number,
        size=Size(given.get("size", "medium")),
        level=level,
        speed=given.get("speed", system_of(ruleset).blank_sheet.speed),
        strength=given.get("str", 10),
        dexterity=given.get("dex", 10),
        constitution=given.get("con", 10),
        wisdom=given.get("wis", 10),
        max_hp=max_hp,
        hp=given.get("hp", max_hp),
        hit_dice=given.get("hit_dice", level),
        exhaustion=given.get("exhaustion", 0),
        hunger=round(2 * given.get("days_hungry", 0)),
        tags=as_tags(given.get("tags", [])),
        mapmaker=given.get("surveyor", False),
    )
    saves = {"con_save": Ability.CONSTITUTION, "dex_save": Ability.DEXTERITY}
    character = character.but(
        skill_bonuses={s: given[s] - character.bonus(CheckKind.of(s)) for s in Skill if s in given},
        save_bonuses={a: given[k] - character.modifier(a) for k, a in saves.items() if k in given},
    )
    return clamped(character, ruleset)


def build_party(scenario, ruleset):
    members = scenario["party"]
    characters = tuple(build_character(n, given, ruleset) for n, given in enumerate(members, 1))
    party = Party(characters, next_number=len(characters) + 1)
    for holder, given in enumerate(members, 1):
        for name in given.get("gear", []):
            party = put(party, Gear(0, name, holder))
        if "load" in given:
            party = put(party, Gear(0, "load", holder, weight=given["load"]))
        if given.get("surveyor"):
            party = put(party, Gear(0, "cartographer's tools", holder, use=Use.MAPPING))
        if given.get("heavy_armor"):
            party = put(party, Gear(0, "armor", holder, armor=Armor.HEAVY, stowage=Stowage.WORN))
    stores = scenario.get("stores", {})
    water = stores.get("water", 0)
    capacity = round(stores.get("water_capacity", water) * GALLON)
    cask = Weightless(0, "cask", capacity=capacity, water=round(water * GALLON))
    food = Weightless(0, "food", food=POUND).with_food(round(stores.get("food", 0) * POUND))
    return put(party, cask, Gear(0, "boat", seats=len(members)), food)


def numbers(party):
    return {each.name: each.number for each in party.characters}


def weather_of(step):
    temperature = step.get("temperature", "hot" if step.get("hot") else "mild")
    return Weather.of(Sky(step.get("weather", "clear")), Temperature(temperature))


def terrain_of(step, ruleset):
    """One of the ruleset's, by its key, or one with the figures that the step gives."""
    given = step.get("terrain", {})
    if isinstance(given, str):
        return ruleset.terrain(given)
    return Terrain(
        "given",
        "Given",
        given.get("navigation_dc", 15),
        given.get("forage_dc", 10),
        given.get("difficult", False),
        given.get("obscuring", False),
        fastest=Pace(given.get("fastest", "fast")),
    )


def do_travel(party, step, ruleset, dice):
    terrain = terrain_of(step, ruleset)
    leg = Leg(
        terrain=terrain.key,
        pace=Pace(step.get("pace", "normal")),
        hours=step.get("hours", ruleset.longest_march_hours if step.get("forced") else 8),
        roles={numbers(party)[name]: Role(role) for name, role in step.get("roles", {}).items()},
        carried=tuple(numbers(party)[name] for name in step.get("carried", [])),
        river=step.get("river", False),
        road=step.get("road", False),
        known_way=step.get("guide", False),
        night=step.get("night", False),
        chart=MapQuality(step.get("map") or "none"),
        quarry=Quarry("quarry", dc=step["track_dc"]) if "track_dc" in step else None,
    )
    outcome = set_weather(party, weather_of(step), ruleset, dice)
    outcome = outcome.then(travel, leg, ruleset.with_terrain(terrain), dice)
    (traveled,) = (event for event in outcome.events if isinstance(event, Traveled))
    finds = [event for event in outcome.events if isinstance(event, Foraged)]
    return outcome.party.with_today(terrain=party.today.terrain), {
        "miles": traveled.feet / MILE,
        "hours": traveled.hours,
        "veer": outcome.party.today.veer,
        "lost_hours": traveled.lost_hours,
        "passive_perception": traveled.sentry and traveled.sentry.passive,
        "tracked": next((e.kept for e in outcome.events if isinstance(e, Tracked)), None),
        "found_food": sum(find.food for find in finds) / POUND,
        "found_water": sum(find.water for find in finds) / GALLON,
    }


def do_evening(party, step, ruleset, dice):
    def shares(supply):
        return {numbers(party)[name]: Share(share) for name, share in step.get(supply, {}).items()}

    evening = Evening(
        food=shares("food"),
        water=shares("water"),
        fresh_water=step.get("fresh_water", False),
        strain_rounds=round(step.get("strain_minutes", 0) * ROUNDS_A_MINUTE),
    )
    party = party.with_today(terrain="desert" if step.get("dry") else "grassland")
    outcome = set_weather(party, weather_of(step), ruleset, dice)
    return outcome.then(spend_evening, evening, ruleset, dice).party, {}


STEPS = {"travel": do_travel, "evening": do_evening, "cave": do_cave, "pull": do_pull}


def observe(party):
    def each(figure):
        return {character.name: figure(character) for character in party.characters}

    return {
        "food_left": food_at_hand(party) / POUND,
        "water_left": water_at_hand(party) / GALLON,
        "exhaustion": each(lambda character: character.exhaustion),
        "days_hungry": each(lambda character: character.hunger / 2),
        "hp": each(lambda character: character.hp),
        "weary": any(WEARY in character.effects for character in party.characters),
        "hit_dice": each(lambda character: character.hit_dice),
    }


def run(scenario):
    """The observation after each step."""
    ruleset = with_starting_rules(RULESETS[scenario.get("rules", "expedition")], day=1)
    for name in scenario.get("using", []):
        ruleset = turn_on(ruleset, READY_MADE_KEYS[name.lower()], day=1)
    party = build_party(scenario, ruleset)
    observations = []
    for step in scenario["steps"]:
        dice = ScriptedDice(step.get("dice", {}), party)
        try:
            try:
                party, seen = STEPS[step["do"]](party, step, ruleset, dice)
                seen["refused"] = False
            except Refused:
                seen = {"refused": True}
            dice.require_all_used()
        except ScriptError as error:
            return [*observations, {"error": str(error)}]
        observations.append(seen | observe(party))
    return observations


if __name__ == "__main__":
    scenarios = json.loads(Path(sys.argv[1]).read_bytes())
    print(json.dumps([run(scenario) for scenario in scenarios], indent=1))
