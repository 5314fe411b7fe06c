"""The geometry of a passage seen from the side. Its start is always on the left."""

from dataclasses import dataclass

from campaign.caves.readers.crossing import Scene
from campaign.words.caving import facing
from rules.caving.caves import PassageKind
from rules.caving.passage_modifiers import why_helpless
from rules.core.units import listed
from rules.state.character import Character

WIDTH, MOUTH, FLOOR = 640, 150, 118
HEIGHTS = {PassageKind.GRAVE: 62, PassageKind.CRAWL: 34, PassageKind.SQUEEZE: 20}
_TOKEN, _TOKENS_A_ROW, _ROWS = 33, 4, 3
# A body is drawn whole inside the passage, even at one of its ends.
_HALF_A_BODY = 26


@dataclass(frozen=True)
class Marker:
    x: int
    y: int
    label: str
    name: str


@dataclass(frozen=True)
class CaverDrawn:
    """`heading` and `head` are 1 for the right and -1 for the left."""

    character: Character
    x: int
    heading: int
    head: int
    caption: str


@dataclass(frozen=True)
class SideView:
    roof: int
    height: int
    tokens: list[Marker]
    figure: CaverDrawn | None
    heaps: list[tuple[int, str]]
    description: str


def read_side_view(scene: Scene) -> SideView:
    passage, height = scene.passage, HEIGHTS[scene.passage.kind]
    figure = _figure(scene)
    tokens = [
        *_tokens(scene.members_in(passage.start), MOUTH - 24, -1),
        *_tokens(scene.members_in(passage.end), WIDTH - MOUTH + 24, 1),
    ]
    heaps = [
        (_x(scene, feet) if heap.spot.feet is not None else WIDTH - 8 if feet else 8, heap.name)
        for heap, feet in scene.heaps
    ]
    near, far = ("Waiting", "Through") if scene.is_headed else (scene.near.name, scene.far.name)
    at_hand = scene.members_in(scene.near)
    going = scene.waiting if scene.is_headed else at_hand
    stay = [each for each in at_hand if each not in going]
    groups = ((near, going), ("Staying", stay), (far, scene.through))
    waiting, staying, through = (
        f"{label}: {listed(each.name for each in members)}." if members else ""
        for label, members in groups
    )
    inside = f"Inside: {figure.character.name}, {figure.caption}." if figure else ""
    description = " ".join(filter(None, (waiting, staying, inside, through))) or "Nobody is here."
    return SideView(FLOOR - height, height, tokens, figure, heaps, description)


def _x(scene: Scene, feet: int) -> int:
    span = WIDTH - 2 * (MOUTH + _HALF_A_BODY)
    return MOUTH + _HALF_A_BODY + span * feet // scene.passage.feet


def _figure(scene: Scene) -> CaverDrawn | None:
    inside, passage = scene.occupant, scene.passage
    if inside is None or (crawl := inside.crawl) is None:
        return None
    feet = passage.feet_to(inside.spot) or 0
    heading = 1 if crawl.onward else -1
    to_go = f"{passage.feet - passage.along(feet, onward=crawl.onward):,} ft to go"
    state = list(
        filter(None, [why_helpless(inside, scene.game.ruleset), "stuck" if inside.is_stuck else ""])
    )
    state += [facing(feet_first=crawl.feet_first), to_go]
    state += ["gear out of reach"] if crawl.gear_locked else []
    drawn_at = feet if crawl.stuck_short_of is None else (feet + crawl.stuck_short_of) // 2
    head = -heading if crawl.feet_first else heading
    return CaverDrawn(
        inside, _x(scene, min(drawn_at, passage.feet)), heading, head, ", ".join(state)
    )


def _short(name: str) -> str:
    """Ash is "As", and Torchbearer 2 is "T2"."""
    stem, _, number = name.rpartition(" ")
    return stem[0] + number if stem and number.isdecimal() and len(number) <= 2 else name[:2]


def _tokens(members: list[Character], x: int, away: int) -> list[Marker]:
    """In rows from the passage's mouth. The last token of a crowd counts the rest."""
    labels = [(_short(each.name), each.name) for each in members]
    if len(labels) > (room := _TOKENS_A_ROW * _ROWS):
        labels[room - 1 :] = [(f"+{len(labels) - room + 1}", "More")]
    return [
        Marker(
            x + away * _TOKEN * (n % _TOKENS_A_ROW),
            FLOOR - 16 - _TOKEN * (n // _TOKENS_A_ROW),
            *label,
        )
        for n, label in enumerate(labels)
    ]
