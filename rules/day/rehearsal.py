"""Playing a step with dice that fall as they are told to, to see which rolls players come to."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, zip_longest

from rules.core.checks import D20, FIRST_BONUS_DIE, REROLL, Check
from rules.core.dice import FROM_TOTAL, Dice, Die, Face, Purpose
from rules.core.errors import Refused
from rules.core.rolls import DecidingFace
from rules.core.value import Value
from rules.state.attempt import Attempt
from rules.state.own_dice import OnlyIf, PendingRoll
from rules.state.slots import Slots, series_of

Play = Callable[[Dice], object]
# These would stop the day, or bring back a weather that the table's own die comes to anyway.
_NEVER_COME_UP = (Purpose.ENCOUNTER, Purpose.WANDERING, Purpose.HUNT, Purpose.LINGER)
_BEYOND_ANY_TARGET = 1_000
# Work is counted in dice, and the rest of a line takes about as long as this many.
_WORK_OF_A_LINE = 25
# The faces of a d20, with the ends first, and then ever finer.
_LUCK = (20, 1, 16, 5, 13, 18, 3, 8, 15, 19, 2, 7, 12, 17, 4, 9, 14, 6, 11)
_MIDDLING = 10


class Group(Value, frozen=True):
    """The checks that fail together in a line: everyone's of one kind, such as foraging in camp."""

    series: str
    purpose: Purpose
    occasion: str = ""

    def as_condition(self, *, passes: bool = False) -> OnlyIf:
        return OnlyIf(self.purpose, self.occasion, passes)


class Fall(Value, frozen=True):
    """How a line's dice fall. Checks pass, but for those of some `groups`, or of `who`, or all.

    The GM's dice fall as a d20 that shows `luck` would, and players' amounts the other way.
    """

    groups: tuple[Group, ...] = ()
    who: int | None = None
    all_fail: bool = False
    luck: int = _MIDDLING

    @property
    def has_failures(self) -> bool:
        return bool(self.groups) or self.who is not None or self.all_fail


@dataclass(frozen=True)
class Knowledge:
    """What players know: who rolls, and by their slots the `faces` that are in so far."""

    owners: Collection[int]
    hides_dcs: bool = False
    faces: Mapping[str, int] = field(default_factory=dict)


class Line:
    """The dice of one way that the step can go, which note the `rolls` that players make in it."""

    def __init__(self, play: Play, fall: Fall, known: Knowledge) -> None:
        self.play, self.fall, self._known, self._slots = play, fall, known, Slots()
        self.rolls: dict[str, PendingRoll] = {}
        self.groups: dict[Group, None] = {}
        self.follows: dict[str, Group] = {}
        self.thrown = self.most_sides = 0
        self._last_check: dict[tuple[int, str], Group] = {}
        with suppress(Refused):
            play(self)

    @cached_property
    def keys(self) -> set[str]:
        return {key for each in self.rolls.values() for key in each.keys}

    def roll(self, dice: Sequence[Die]) -> list[Face]:
        self.thrown += len(dice)
        own = [
            die
            for die in dice
            if die.who in self._known.owners and die.purpose.may_be_rolled_by_its_owner
        ]
        rerolls = [die.but(nth=REROLL) for die in own if self._may_be_rerolled(die)]
        for each in (*self._slots.rolls(own), *self._slots.rolls(rerolls)):
            self.rolls.setdefault(each.key, each)
            if not (each.check or each.attempt) and (each.who, each.place) in self._last_check:
                self.follows[each.key] = self._last_check[each.who, each.place]
        return [self._face(die) for die in dice]

    def _may_be_rerolled(self, die: Die) -> bool:
        is_lucky = isinstance(die.about, Check) and die.about.lucky and die.nth == 0
        return is_lucky and self._slots.of(die).key not in self._known.faces

    def _face(self, die: Die) -> Face:
        if not die.purpose.may_be_rolled_by_its_owner:
            return self._of_the_gm(die)
        slot, known = self._slots.of(die).key, self._known
        if isinstance(die.about, Check | Attempt):
            told = self._of_a_check(die, die.about)
            if self._is_hidden(die.about):
                return told
        else:
            told = Face(die.key, die.sides, _scaled(D20 + 1 - self.fall.luck, die.sides))
        if slot in known.faces:
            return told.but(value=known.faces[slot], from_total=slot + FROM_TOTAL in known.faces)
        return told

    def _of_the_gm(self, die: Die) -> Face:
        if isinstance(die.about, Check):
            return _deciding(die, die.about, passes=True)
        if die.purpose in _NEVER_COME_UP:
            return Face(die.key, die.sides, die.sides)
        self.most_sides = max(self.most_sides, die.sides)
        return Face(die.key, die.sides, _scaled(self.fall.luck, die.sides))

    def _of_a_check(self, die: Die, about: Check | Attempt) -> Face:
        occasion = about.occasion if isinstance(about, Check) else ""
        group, fall = Group(series_of(die.place), die.purpose, occasion), self.fall
        self.groups[group], self._last_check[die.who, die.place] = None, group
        passes = not (fall.all_fail or group in fall.groups or die.who == fall.who)
        if self._is_hidden(about):
            return _deciding(die, about, passes=passes)
        return Face(die.key, die.sides, _best_or_worst(die, about, passes=passes))

    def _is_hidden(self, about: Check | Attempt) -> bool:
        return self._known.hides_dcs or (isinstance(about, Check) and hides_its_dc(about))


def hides_its_dc(check: Check) -> bool:
    """A tracker's DC is the quarry's roll."""
    return check.hides_dc or check.purpose is Purpose.TRACK


def rehearse(plays: Sequence[Play], known: Knowledge, work: int) -> Iterator[Line]:
    """The first line is the first play's kindest."""
    kindest = [Line(play, Fall(), known) for play in plays]
    yield from kindest
    distinct = [each for each in kindest if each is kindest[0] or each.rolls != kindest[0].rolls]
    in_turn = zip_longest(*(_variations(start, known) for start in distinct))
    for line in filter(None, chain.from_iterable(in_turn)):
        yield line
        if (work := work - line.thrown - _WORK_OF_A_LINE) <= 0:
            return


def _variations(start: Line, known: Knowledge) -> Iterator[Line]:
    """Those that tell the most come first, in case the work runs out."""

    def played(fall: Fall) -> Line:
        return Line(start.play, fall, known)

    sides, fails = start.most_sides, (False, True) if start.groups else (False,)
    if start.groups:
        yield (worst := played(Fall(all_fail=True)))
        sides = max(sides, min(worst.most_sides, 2))
    lucks = _LUCK[: max(2, sides)] if sides or start.rolls else ()
    yield from (played(Fall(all_fail=each, luck=luck)) for luck in lucks[:2] for each in fails)
    falls, tried = [Fall((each,)) for each in start.groups], set(start.groups)
    for fall in falls:
        yield (line := played(fall))
        falls += [Fall((*fall.groups, each)) for each in line.groups if each not in tried]
        tried.update(line.groups)
    yield from (played(Fall(luck=luck)) for luck in lucks[2:])
    rollers = dict.fromkeys(each.who for each in start.rolls.values())
    yield from (played(Fall(who=who)) for who in rollers if len(rollers) > 1)


def _deciding(die: Die, about: Check | Attempt, *, passes: bool) -> Face:
    """One that settles it without a look at the DC."""
    if isinstance(about, Attempt):
        return Face(die.key, die.sides, _BEYOND_ANY_TARGET if passes else -_BEYOND_ANY_TARGET)
    value = _best_or_worst(die, about, passes=passes)
    return DecidingFace(die.key, die.sides, value, passes=passes)


def _best_or_worst(die: Die, about: Check | Attempt, *, passes: bool) -> int:
    is_high = passes
    if isinstance(about, Check) and die.nth >= FIRST_BONUS_DIE:
        is_high = passes == (about.bonus_dice[die.nth - FIRST_BONUS_DIE].sign > 0)
    elif isinstance(about, Check) and about.method.is_low:
        is_high = not passes
    return die.sides if is_high else 1


def _scaled(luck: int, sides: int) -> int:
    return 1 + round((luck - 1) * (sides - 1) / (D20 - 1))
