"""The table of odds: a row for each character at a passage's near end, or inside it."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.text import capfirst

from campaign.caves import words
from campaign.caves.readers.crossing import Scene
from campaign.words import caving
from rules.caving.advice import Adviser
from rules.caving.lighting import is_underwater, unlit_at_hand
from rules.caving.orders import Overrides
from rules.caving.outfit import armor_of
from rules.caving.passage_modifiers import minutes_of_breath, pack_handling
from rules.caving.stretches import Odds, odds
from rules.core.errors import Refused
from rules.core.units import counted, listed
from rules.state.attempt import Factor
from rules.state.character import Character
from rules.state.gear import Gear, Stowage, Use
from rules.state.places import Gait, PackHandling


@dataclass(frozen=True)
class CrossingOdds:
    """The rest of one character's crossing at one pace."""

    gait: Gait
    chosen: bool
    odds: Odds

    @property
    def rolls(self) -> str:
        return words.rolls(self.odds)

    @property
    def risk(self) -> str:
        return capfirst(words.risk(self.odds))

    @property
    def stuck(self) -> str:
        return words.stuck(self.odds)


class Caver:
    def __init__(self, scene: Scene, character: Character) -> None:
        self.scene, self.character = scene, character
        self.approach = approach = scene.orders.of(character.number)
        self.goes = bool(character.crawl) or scene.orders.goes(character)
        self.onward = character.crawl.onward if character.crawl else scene.onward
        self.prospects: list[CrossingOdds] = []
        self.refusal = ""
        try:
            self.prospects = [CrossingOdds(g, g is approach.gait, self._odds_at(g)) for g in Gait]
        except Refused as refusal:
            self.refusal = str(refusal)

    def _odds_at(self, gait: Gait) -> Odds:
        scene, approach = self.scene, self.approach.but(gait=gait)
        ruleset = scene.game.ruleset
        return odds(
            scene.party, scene.passage, self.character, approach, ruleset, onward=self.onward
        )

    @property
    def paces(self) -> list[tuple[Gait, CrossingOdds | None]]:
        """Someone who cannot go has no odds, but can still be given a pace."""
        by_gait = {each.gait: each for each in self.prospects}
        return [(gait, by_gait.get(gait)) for gait in Gait]

    @property
    def chosen_odds(self) -> Odds | None:
        return next((each.odds for each in self.prospects if each.chosen), None)

    @property
    def modifiers(self) -> list[tuple[str, int]]:
        first = self.chosen_odds.attempts[:1] if self.chosen_odds else ()
        return [(caving.modifier(each), each.amount) for one in first for each in one.modifiers]

    @property
    def breath_warning(self) -> str:
        if not (self.chosen_odds and self.chosen_odds.outlasts_breath):
            return ""
        breath = counted(minutes_of_breath(self.character, self.scene.game.ruleset), "minute")
        return f"A stretch outlasts their breath of {breath}."

    @property
    def _meets_darkness(self) -> bool:
        attempts = self.chosen_odds.attempts if self.chosen_odds else ()
        return any(e.factor is Factor.DARKNESS for one in attempts for e in one.modifiers)

    @property
    def outlasts_light(self) -> bool:
        """Why someone with a light in hand is counted as in the dark."""
        return self.has_light and self._meets_darkness and self.approach.overrides.sees is None

    @cached_property
    def advice(self) -> str:
        scene = self.scene
        if not self.goes:
            return ""
        ruleset = scene.game.ruleset
        adviser = Adviser(scene.party, scene.passage, scene.orders, ruleset, onward=self.onward)
        advice = adviser.advise(self.character.number)
        return words.advised(advice, self.approach.gait) if advice else ""

    @property
    def leaves_pack(self) -> bool:
        scene, mover = self.scene, self.character
        way = pack_handling(scene.party, scene.passage, mover, self.approach)
        return self.goes and not mover.crawl and way is PackHandling.LEFT

    @property
    def usual_pack(self) -> PackHandling | None:
        scene = self.scene
        unordered = self.approach.but(pack=None)
        return pack_handling(scene.party, scene.passage, self.character, unordered)

    @property
    def can_use_gear(self) -> bool:
        mover = self.character
        return mover.is_active and not mover.is_animal and not mover.gear_is_locked

    @property
    def needs_light_at_hand(self) -> bool:
        return self.has_light or (self.goes and self._meets_darkness)

    @property
    def is_overridden(self) -> bool:
        return self.approach.overrides != Overrides()

    @property
    def armor(self) -> Gear | None:
        return None if self.character.crawl else armor_of(self.scene.party, self.character.number)

    @cached_property
    def held(self) -> list[Gear]:
        gear = self.scene.party.held_by(self.character.number)
        return [line for line in gear if line.stowage is Stowage.HELD]

    @property
    def held_names(self) -> str:
        return listed(line.name for line in self.held)

    @property
    def wears_armor(self) -> bool:
        return self.armor is not None and self.armor.stowage is Stowage.WORN

    @property
    def behind(self) -> Character | None:
        file = self.scene.members_in(self.scene.near)
        place = file.index(self.character) if self.character in file else 0
        return file[place - 1] if place else None

    @property
    def has_light(self) -> bool:
        return any(line.lit for line in self.held)

    @property
    def could_light(self) -> list[Use]:
        if self.has_light or is_underwater(self.character, self.scene.passage):
            return []
        lights = (Use.TORCH, Use.LANTERN)
        return [use for use in lights if unlit_at_hand(self.scene.party, self.character, use)]


def read_cavers(scene: Scene) -> list[Caver]:
    inside = [scene.occupant] if scene.occupant else []
    return [Caver(scene, each) for each in (*inside, *scene.members_in(scene.near))]


def greatest_risk(cavers: list[Caver]) -> str:
    """Of those who are to go, at the pace that they have been given."""
    barred = listed(each.character.name for each in cavers if each.goes and each.refusal)
    return f"{barred} cannot go. {_worst_odds(cavers)}".strip() if barred else _worst_odds(cavers)


def _worst_odds(cavers: list[Caver]) -> str:
    going = [(e.character.name, e.chosen_odds) for e in cavers if e.goes and e.chosen_odds]
    if not going:
        return ""
    name, worst = max(going, key=lambda pair: pair[1].mishap)
    if not worst.mishap:
        return "Nobody risks a mishap."
    return f"{'Most at risk: ' if len(going) > 1 else ''}{name}, {words.risk(worst)}."
