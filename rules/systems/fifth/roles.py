"""Who is best for each role, and who rolls for it."""

from collections.abc import Callable, Sequence

from rules.core.abilities import PERCEPTION, SURVIVAL
from rules.core.checks import Cause, Check, Edge, Reason
from rules.core.dice import Purpose
from rules.party.exhaustion import can_walk
from rules.state.character import Character
from rules.state.choices import Role
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.systems.fifth.checks import check_for


def best_survivalist(candidates: Sequence[Character]) -> Character:
    """The highest bonus on the sheet, then the least exhausted, then the first in the roster."""
    return min(candidates, key=lambda each: (-each.bonus(SURVIVAL), each.exhaustion))


def shared_check(
    party: Party,
    team: Sequence[Character],
    purpose: Purpose,
    dc: int,
    reasons: Sequence[Reason],
    leg: Leg,
    ruleset: Ruleset,
) -> Check:
    """The one Survival check of those who share a role. Company gives advantage."""
    leader = best_survivalist(team)
    help_ = [Reason(Cause.HELP, Edge.ADVANTAGE, name=e.name) for e in team if e is not leader]
    return check_for(party, leader, purpose, SURVIVAL, dc, ruleset, [*reasons, *help_], leg.land)


def suggest_roles(party: Party, leg: Leg, ruleset: Ruleset) -> dict[int, Role]:
    """Keep the roles that the leg has, and give the others out by skill, most needed first."""
    people = [each for each in party.active if not each.is_animal]
    afoot = [each for each in people if can_walk(each, ruleset) and each.number not in leg.carried]
    roles = dict(leg.roles)

    def fill(role: Role, choose: Callable[[list[Character]], Character | None]) -> None:
        free = [each for each in afoot if each.number not in roles]
        vacant = all(roles.get(each.number) is not role for each in afoot)
        if vacant and free and (chosen := choose(free)):
            roles[chosen.number] = role

    fill(Role.NAVIGATOR, best_survivalist)
    if len(afoot) > 2 and (ruleset.cartographer_helps or ruleset.survey_halves_lost_time):
        fill(Role.CARTOGRAPHER, lambda free: next((e for e in free if e.mapmaker), None))
    fill(Role.SENTRY, lambda free: max(free, key=lambda each: each.bonus(PERCEPTION)))
    fill(Role.FORAGER, best_survivalist)
    if ruleset.cartographer_helps:
        fill(Role.CARTOGRAPHER, lambda free: min(free, key=lambda each: each.bonus(PERCEPTION)))
    return {each.number: Role.SENTRY for each in people} | roles
