"""Who walks, who holds which role, and who rolls for it."""

from collections.abc import Callable, Sequence

from rules.abilities import PERCEPTION, SURVIVAL
from rules.character import Character
from rules.checks import Cause, Check, Edge, Reason
from rules.dice import Purpose
from rules.party import Party
from rules.plan import Leg, Role

IDLE_AFLOAT = (Role.NAVIGATOR, Role.TRACKER, Role.FORAGER)


def walkers(party: Party, leg: Leg) -> list[Character]:
    return [each for each in party.active if each.number not in leg.carried]


def carried(party: Party, leg: Leg) -> list[Character]:
    return [each for each in party.active if each.number in leg.carried]


def role_of(character: Character, leg: Leg) -> Role | None:
    if character.is_animal or not character.is_active or character.number in leg.carried:
        return None
    role = leg.roles.get(character.number, Role.SENTRY)
    return Role.SENTRY if leg.river and role in IDLE_AFLOAT else role


def holders(party: Party, leg: Leg, role: Role) -> list[Character]:
    anyone, given = role is Role.SENTRY, leg.roles.get
    able = (each for each in party.characters if anyone or given(each.number) is role)
    return [each for each in able if role_of(each, leg) is role]


def best_survivalist(candidates: Sequence[Character]) -> Character:
    """The highest bonus on the sheet, then the least exhausted, then the first in the roster."""
    return min(candidates, key=lambda each: (-each.bonus(SURVIVAL), each.exhaustion))


def shared_check(
    team: Sequence[Character], purpose: Purpose, dc: int, reasons: Sequence[Reason]
) -> Check:
    """The one Survival check of those who share a role. Company gives advantage."""
    leader = best_survivalist(team)
    help_ = [Reason(Cause.HELP, Edge.ADVANTAGE, name=e.name) for e in team if e is not leader]
    return leader.check(purpose, SURVIVAL, dc, [*reasons, *help_])


def suggest_roles(party: Party, leg: Leg) -> dict[int, Role]:
    """Keep the roles that the leg has, and give the others out by skill, most needed first."""
    people = [each for each in party.active if not each.is_animal]
    afoot = [each for each in people if each.can_walk and each.number not in leg.carried]
    roles = dict(leg.roles)

    def fill(role: Role, choose: Callable[[list[Character]], Character | None]) -> None:
        free = [each for each in afoot if each.number not in roles]
        vacant = all(roles.get(each.number) is not role for each in afoot)
        if vacant and free and (chosen := choose(free)):
            roles[chosen.number] = role

    fill(Role.NAVIGATOR, best_survivalist)
    if len(afoot) > 2:
        fill(Role.CARTOGRAPHER, lambda free: next((e for e in free if e.mapmaker), None))
    fill(Role.SENTRY, lambda free: max(free, key=lambda each: each.bonus(PERCEPTION)))
    fill(Role.FORAGER, best_survivalist)
    fill(Role.CARTOGRAPHER, lambda free: min(free, key=lambda each: each.bonus(PERCEPTION)))
    return {each.number: Role.SENTRY for each in people} | roles
