"""Those who are stuck or apart, and packs left lying, when the party wants to move on."""

from rules.core.errors import Refused
from rules.core.units import listed
from rules.core.value import LabeledChoice
from rules.state.character import Character, Presence
from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.places import OUTSIDE


class LeftBehindChoice(LabeledChoice):
    FETCH = "fetch"
    LEAVE = "leave"
    LEAVE_THE_STUCK = "leave_the_stuck"
    STAY = "stay"


class LeftBehind(Refused):
    """Asks what becomes of some people or, with `packs`, of their packs."""

    def __init__(self, message: str, fates: list[LeftBehindChoice], *, packs: bool) -> None:
        super().__init__(message)
        self.fates, self.packs = fates, packs


def underground(party: Party) -> list[Character]:
    return [e for e in party.characters if e.presence is Presence.HERE and e.spot != OUTSIDE]


def dropped_gear(party: Party) -> list[Gear]:
    return [line for line in party.gear_at_hand if line.lies]


def require_ready_to_set_out(party: Party) -> None:
    _ask(party, [], about_people=bool(underground(party)))


def require_ready_for_night(party: Party) -> None:
    """A party that is all in one chamber can sleep there."""
    if not (party.today.staying_apart or party.today.has_eaten):
        split = len({each.spot for each in party.active}) > 1
        _ask(
            party,
            [LeftBehindChoice.STAY],
            about_people=split or any(each.crawl for each in party.active),
        )


def _ask(party: Party, also: list[LeftBehindChoice], *, about_people: bool) -> None:
    if about_people:
        below = underground(party)
        facts = [
            f"{listed(names)} {'is' if len(names) == 1 else 'are'} {state}."
            for state, stuck in (("stuck", True), ("underground", False))
            if (names := [each.name for each in below if each.is_stuck == stuck])
        ]
        if len({each.spot for each in party.active}) > 1:
            facts.insert(0, "The party is split.")
        people = [each for each in party.active if not each.is_animal]
        leave = [LeftBehindChoice.LEAVE] if any(each.spot == OUTSIDE for each in people) else []
        leave += (
            [LeftBehindChoice.LEAVE_THE_STUCK] if len({each.is_stuck for each in below}) > 1 else []
        )
        question = f"{' '.join(facts)} What becomes of them?"
        raise LeftBehind(question, [LeftBehindChoice.FETCH, *leave, *also], packs=False)
    owners = {line.holder for line in dropped_gear(party)}
    if names := [each.name for each in party.characters if each.number in owners]:
        what = "a pack behind. What becomes of it?"
        what = what if len(names) == 1 else "their packs behind. What becomes of them?"
        raise LeftBehind(
            f"{listed(names)} left {what}",
            [LeftBehindChoice.FETCH, LeftBehindChoice.LEAVE, *also],
            packs=True,
        )
