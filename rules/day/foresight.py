"""Every roll that players may come to in a step, so that they can be asked for it once.

No rule is named here. The step itself is rehearsed, on the game as players know it, and with dice
that owe nothing to the campaign's seed. So what is asked cannot give a secret away.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.core.dice import Purpose
from rules.day.rehearsal import Knowledge, Line, Play, rehearse
from rules.state.own_dice import Answers, OnlyIf, PendingRoll, typed_faces
from rules.state.slots import SHOWN

# In dice thrown. It is about forty lines of a long day for a party of six.
WORK = 2_500
# Each failure of a navigator calls for another check. Few days come to more than this many.
MOST_SPARE = 3
_Series = tuple[int, Purpose, str, bool]


def every_roll(plays: Sequence[Play], known: Knowledge, work: int) -> tuple[PendingRoll, ...]:
    """No answer changes how one is asked."""
    return _spares_alike(list(_merged(list(rehearse(plays, known, work)))))


def still_open(
    asked: Sequence[PendingRoll],
    plays: Sequence[Play],
    known: Knowledge,
    answers: Answers,
    work: int,
) -> tuple[PendingRoll, ...]:
    """Those that are unanswered, and that some line with the answers so far still comes to."""
    unanswered = tuple(rest for each in asked if (rest := _unanswered(each, answers)))
    if len(unanswered) in (0, len(asked)):
        return unanswered
    faces = {key.removesuffix(SHOWN): face for key, face in typed_faces(answers).items()}
    unreached = {each.key for each in unanswered}
    for line in rehearse(plays, replace(known, faces=faces), work):
        if not (unreached := unreached - line.keys):
            break
    return tuple(each for each in unanswered if each.key not in unreached)


def _unanswered(roll: PendingRoll, answers: Answers) -> PendingRoll | None:
    """An edit may give a check a second die after its first is in."""
    if roll.key not in answers:
        return roll
    own = tuple(key for key in roll.keys[: roll.count] if key not in answers)
    return roll.but(keys=own, bonus_dice=(), is_rolled_twice=False) if own else None


def _merged(lines: Sequence[Line]) -> Iterator[PendingRoll]:
    spare: Counter[_Series] = Counter()
    latest: dict[_Series, PendingRoll] = {}
    for key in _in_order(lines):
        having = [line for line in lines if key in line.rolls]
        roll = _as_one([line.rolls[key] for line in having]).but(only_if=_condition(key, lines))
        series = _series_of(roll)
        if all(line.fall.has_failures for line in having):
            spare[series] += 1
            if spare[series] > MOST_SPARE:
                continue
            roll = _no_surer_than(latest[series], roll) if series in latest else roll
        latest[series] = roll
        yield roll


def _series_of(roll: PendingRoll) -> _Series:
    return roll.who, roll.purpose, roll.key.partition("#")[0], roll.is_reroll


def _spares_alike(rolls: Sequence[PendingRoll]) -> tuple[PendingRoll, ...]:
    """If one spare roll of a series is made twice then all are, so one formula does for them."""
    in_doubt = {_series_of(each) for each in rolls if each.only_if and each.is_rolled_twice}
    return tuple(e.twice() if e.only_if and _series_of(e) in in_doubt else e for e in rolls)


def _no_surer_than(before: PendingRoll, spare: PendingRoll) -> PendingRoll:
    """A spare roll is seen in few lines, so it is in any doubt that the one before it is in."""
    if before.only_if and spare.only_if == OnlyIf():
        spare = spare.but(only_if=before.only_if)
    spare = spare.but(
        place=before.place and spare.place,
        dc_may_change=before.dc_may_change or spare.dc_may_change,
    )
    return spare.twice() if before.is_rolled_twice else spare


def _in_order(lines: Sequence[Line]) -> list[str]:
    """A roll that only a later line has goes after the one that it follows there."""
    order: list[str] = []
    for line in lines:
        if not line.rolls.keys() <= set(order):
            places = {key: place for place, key in enumerate(order)}
            after: dict[int, list[str]] = {}
            last = -1
            for key in line.rolls:
                if key in places:
                    last = max(last, places[key])
                else:
                    after.setdefault(last, []).append(key)
            order = [
                *after.get(-1, ()),
                *(each for n, key in enumerate(order) for each in (key, *after.get(n, ()))),
            ]
    return order


def _as_one(versions: Sequence[PendingRoll]) -> PendingRoll:
    """The first, without whatever the others have differently. A total keeps the first's bonus."""
    roll = versions[0]
    if len({each.place for each in versions}) > 1:
        roll = roll.but(place="")
    if len({_target(each) for each in versions}) > 1:
        roll = roll.but(dc_may_change=True)
    edges = {each.check.edge for each in versions if each.check}
    return roll.twice() if len(edges) > 1 and not roll.is_reroll else roll


def _target(roll: PendingRoll) -> int:
    if roll.attempt:
        return roll.attempt.target
    return roll.check.dc if roll.check else 0


def _condition(key: str, lines: Sequence[Line]) -> OnlyIf | None:
    """A roll that every line without a failure has is simply asked for, though a collapse, say,
    could spare it."""
    having = [line for line in lines if key in line.rolls]
    if having[0].rolls[key].is_reroll:
        return OnlyIf()
    kind = [line for line in lines if not line.fall.has_failures]
    if any(key in line.rolls for line in kind):
        if not all(key in line.rolls for line in kind):
            return OnlyIf()
        cause = having[0].follows.get(key)
        return cause.as_condition(passes=True) if cause else None
    failures = [line.fall.groups for line in having if line.fall.groups]
    causes = {each[-1] for each in failures if each[:-1] not in failures}
    return causes.pop().as_condition() if len(causes) == 1 else OnlyIf()
