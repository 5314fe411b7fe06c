"""The ways that a day can go, found by playing it with dice that fall as they are told to.

Every die first falls kindly, which gives one line through the day. Each roll on it whose other
outcomes could alter a later roll is a fork, and the likeliest forks are played too, for as long as
the work allows. So odds come from the very code that plays the day.
"""

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count

from rules.core.checks import FIRST_BONUS_DIE, Check, group_chance
from rules.core.dice import FROM_TOTAL, Dice, Die, Face, GivenDice, Purpose
from rules.core.rolls import Roll, group_passes
from rules.core.value import Value
from rules.custom.fallout import Damage
from rules.state.events import Event

Faces = Mapping[str, int]
# Work is counted in dice, and the rest of a day takes about as long as this many.
_WORK_OF_A_DAY = 5


class Fork(Value, frozen=True):
    """`others` are the outcomes that a line did not take, as chances and the faces for them."""

    key: str
    others: tuple[tuple[Fraction, Faces], ...]


class Line(Value, frozen=True):
    """One way that the day goes. The forks whose keys are `settled` are part of its `weight`."""

    weight: Fraction
    play: Callable[[Dice], Sequence[Event]]
    events: Sequence[Event] = ()
    faces: Faces = {}
    settled: frozenset[str] = frozenset()
    work: int = 0

    def played(self) -> "Line":
        dice = KindDice()
        events = self.play(GivenDice(self.faces, dice))
        return self.but(events=events, work=_WORK_OF_A_DAY + dice.thrown)


class KindDice:
    """Checks pass if they can, nothing comes up by chance, and amounts are middling."""

    thrown = 0

    def roll(self, dice: Sequence[Die]) -> list[Face]:
        self.thrown += len(dice)
        return [Face(die.key, die.sides, self._face(die)) for die in dice]

    def _face(self, die: Die) -> int:
        if isinstance(die.about, Check):
            place = die.nth - FIRST_BONUS_DIE
            if place < 0:
                return die.about.best_face
            return 1 if die.about.bonus_dice[place].sign < 0 else die.sides
        return die.sides if die.purpose is Purpose.CHANCE else (die.sides + 1) // 2


class CruelDice(KindDice):
    """The same, but that foraging and every custom rule's roll go as badly as they can."""

    _TURNED = (Purpose.RULE, Purpose.SECRET_RULE, Purpose.CHANCE, Purpose.FORAGE)

    def _face(self, die: Die) -> int:
        if isinstance(die.about, Damage):
            return die.sides
        kind = super()._face(die)
        return die.sides + 1 - kind if die.purpose in self._TURNED else kind


def failing(rolls: Sequence[Roll]) -> Fork:
    """The fork of one check, or of a group's, that was rolled kindly."""
    faces: dict[str, int] = {}
    for roll in rolls:
        faces |= {each.key: roll.check.worst_face for each in roll.faces}
        faces |= {each.key + FROM_TOTAL: 1 for each in roll.faces}
        thrown = zip(roll.check.bonus_dice, roll.bonus_faces, strict=True)
        faces |= {face.key: 1 if die.sign > 0 else die.sides for die, face in thrown}
    fails = 1 - group_chance([each.check for each in rolls])
    return Fork(rolls[0].faces[0].key, ((fails, faces),) if fails and group_passes(rolls) else ())


def showing_otherwise(face: Face) -> Fork:
    others = (n for n in range(1, face.sides + 1) if n != face.value)
    return Fork(face.key, tuple((Fraction(1, face.sides), {face.key: n}) for n in others))


def explore(
    starts: Sequence[Line], forks_in: Callable[[Sequence[Event]], Iterator[Fork]], work: int
) -> tuple[list[Line], bool]:
    """Lines whose weights add up to those of the starts, and whether every fork was taken."""
    turn, done, is_whole = count(), [], True
    waiting = sorted((-each.weight, next(turn), each.played()) for each in starts)
    work -= sum(line.work for _, _, line in waiting)
    while waiting:
        line = heapq.heappop(waiting)[-1]
        forks = (e for e in forks_in(line.events) if e.others and e.key not in line.settled)
        fork = next(forks, None)
        if fork is None or line.work * len(fork.others) > max(0, work):
            done.append(line)
            is_whole &= fork is None
            continue
        work -= line.work * len(fork.others)
        for each in _branches(line.but(settled=line.settled | {fork.key}), fork):
            heapq.heappush(waiting, (-each.weight, next(turn), each))
    return done, is_whole


def _branches(line: Line, fork: Fork) -> Iterator[Line]:
    for chance, faces in fork.others:
        yield line.but(weight=line.weight * chance, faces={**line.faces, **faces}).played()
    if stays := 1 - sum(chance for chance, _ in fork.others):
        yield line.but(weight=line.weight * stays)
