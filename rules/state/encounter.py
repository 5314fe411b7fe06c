"""An encounter as it waits for the GM."""

from rules.core.checks import Check
from rules.core.dice import Face
from rules.core.rolls import Roll, group_passes
from rules.core.value import LabeledChoice, Value, Who
from rules.state.sightings import Distance, Reaction, SurpriseDice


class Moment(LabeledChoice):
    """`CAMP` is before the meal, and `CAMP_HOUR` an hour of the waking day spent in camp."""

    LEG = "leg"
    CAMP = "camp"
    NIGHT = "night"
    CAMP_HOUR = "camp_hour"
    HUNT = "hunt"
    SITE = "site"


class Threat(Value, frozen=True):
    name: str = ""
    stealth: int = 0
    perception: int = 10


class Encounter(Value, frozen=True):
    """It keeps its dice, so the GM can say afterward what the threat is without a new roll.

    `rolled` is what a table gave, which is for the GM alone. Players learn nothing of the
    encounter while it waits, unless it is `shown`. One that `is_happening` is no creature.
    At a `site`, its `hour` is the turn. A game has either the `threat_face`, `sentry` and
    `sneaks`, or the `surprise`. One that a `noise` brought has the number of that step.
    `on_watch` is who was awake, if it came in the night.
    """

    moment: Moment
    hour: int
    threat_face: Face | None = None
    sentry: Check | None = None
    sneaks: tuple[Roll, ...] = ()
    threat: Threat = Threat()
    hours_left: int = 0
    ends_day: bool = False
    rolled: str = ""
    shown: bool = False
    is_happening: bool = False
    surprise: SurpriseDice | None = None
    distance: Distance | None = None
    reaction_faces: tuple[Face, ...] = ()
    site: int = 0
    rerolls: int = 0
    ending: str = ""
    noise: int = 0
    on_watch: tuple[Who, ...] | None = None

    @property
    def dice_place(self) -> str:
        """What the keys of its tables' dice begin with."""
        site = f" of {self.site}" if self.site else ""
        noise = f" noise {self.noise}" if self.noise else ""
        again = f" again {self.rerolls}" if self.rerolls else ""
        return f"{self.moment} {self.hour}{site}{noise}{again}"

    @property
    def threat_stealth(self) -> int:
        return (self.threat_face.value if self.threat_face else 0) + self.threat.stealth

    @property
    def finds_all_asleep(self) -> bool:
        return self.on_watch == ()

    @property
    def noticed(self) -> bool:
        """Whether the party is aware of it in time."""
        if self.is_happening:
            return True
        if self.surprise:
            return not (self.surprise.is_party_surprised or self.finds_all_asleep)
        return self.sentry is not None and self.sentry.passive >= self.threat_stealth

    @property
    def unseen(self) -> bool:
        """Whether it is unaware of the party."""
        if self.is_happening:
            return False
        if self.surprise:
            return self.surprise.is_other_side_surprised
        return bool(self.sneaks) and group_passes(self.sneaks)

    @property
    def is_plain_to_see(self) -> bool:
        """A party that the dice have surprised still meets it, where one outwitted may not."""
        return self.noticed or self.surprise is not None

    @property
    def reaction(self) -> Reaction | None:
        if self.is_happening or not self.reaction_faces:
            return None
        return Reaction.on(sum(face.value for face in self.reaction_faces))

    def against(self, threat: Threat) -> "Encounter":
        sneaks = tuple(roll.but(check=roll.check.but(dc=threat.perception)) for roll in self.sneaks)
        return self.but(threat=threat, sneaks=sneaks)
