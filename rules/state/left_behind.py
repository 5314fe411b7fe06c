"""Who and what would be left in a cave, when the party wants to move on."""

from rules.core.errors import Refused
from rules.core.units import counted, listed
from rules.core.value import LabeledChoice
from rules.state.character import Character, Presence
from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.reach import is_split


class LeftBehindChoice(LabeledChoice):
    FETCH = "fetch"
    LEAVE = "leave"
    LEAVE_THE_STUCK = "leave_the_stuck"
    STAY = "stay"


class Left(LabeledChoice):
    PEOPLE = "people"
    PACKS = "packs"
    ROPES = "ropes"


class LeftBehind(Refused):
    """Asks what becomes of one kind of thing that would be left."""

    def __init__(self, message: str, about: Left, fates: list[LeftBehindChoice]) -> None:
        super().__init__(message)
        self.about, self.fates = about, fates


def underground(party: Party) -> list[Character]:
    return [e for e in party.characters if e.spot != OUTSIDE and e.presence is Presence.HERE]


def dropped_gear(party: Party) -> list[Gear]:
    """What has been put down and not given up, even if its owner has since been left behind."""
    return [line for line in party.gear if line.lies and not line.is_lost]


def ropes_to_take_up(party: Party) -> list[Gear]:
    return [line for line in party.gear if line.to_take_up]


def require_ready_to_set_out(party: Party) -> None:
    if question := _about_people(party) or _about_packs(party) or _about_ropes(party):
        raise question if party.today.staying_apart else _or_staying(question)


def require_ready_for_night(party: Party) -> None:
    """A party that is all in one chamber can sleep there, and a rope can stay rigged."""
    if party.today.staying_apart or party.today.has_eaten:
        return
    is_unsettled = is_split(party) or any(each.crawl for each in party.active)
    if question := _about_people(party) if is_unsettled else _about_packs(party):
        raise _or_staying(question)


def require_open(party: Party, about: Left, fate: LeftBehindChoice) -> None:
    """An answer can come from a page that was drawn before the party moved."""
    ask = {Left.PEOPLE: _about_people, Left.PACKS: _about_packs, Left.ROPES: _about_ropes}[about]
    question = ask(party)
    if question is None or fate not in _or_staying(question).fates:
        raise Refused("Things have changed since that was asked, so nothing was done.")


def _or_staying(question: LeftBehind) -> LeftBehind:
    return LeftBehind(str(question), question.about, [*question.fates, LeftBehindChoice.STAY])


def _about_people(party: Party) -> LeftBehind | None:
    if not (below := underground(party)):
        return None
    facts = ["The party is split."] if is_split(party) else []
    for state, stuck in (("stuck", True), ("underground", False)):
        if names := [each.name for each in below if each.is_stuck == stuck]:
            facts.append(f"{listed(names)} {'is' if len(names) == 1 else 'are'} {state}.")
    fates = [LeftBehindChoice.FETCH]
    if any(each.spot == OUTSIDE and not each.is_animal for each in party.active):
        fates.append(LeftBehindChoice.LEAVE)
    if len({each.is_stuck for each in below}) > 1:
        fates.append(LeftBehindChoice.LEAVE_THE_STUCK)
    return LeftBehind(f"{' '.join(facts)} What becomes of them?", Left.PEOPLE, fates)


def _about_packs(party: Party) -> LeftBehind | None:
    if not (owners := {line.holder for line in dropped_gear(party)}):
        return None
    names = [each.name for each in party.characters if each.number in owners]
    what, them = ("a pack", "it") if len(names) == 1 else ("their packs", "them")
    question = f"{listed(names)} left {what} behind. What becomes of {them}?"
    fates = [LeftBehindChoice.FETCH, LeftBehindChoice.LEAVE]
    return LeftBehind(question, Left.PACKS, fates)


def _about_ropes(party: Party) -> LeftBehind | None:
    if not (coils := sum(line.quantity for line in ropes_to_take_up(party))):
        return None
    question = f"Rope is still rigged underground ({counted(coils, 'coil')}). What becomes of it?"
    return LeftBehind(question, Left.ROPES, [LeftBehindChoice.FETCH, LeftBehindChoice.LEAVE])
