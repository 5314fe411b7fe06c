"""Who walks, and who holds which role."""

from rules.state.character import Character
from rules.state.choices import Role
from rules.state.party import Party
from rules.state.plan import Leg

IDLE_AFLOAT = (Role.NAVIGATOR, Role.TRACKER, Role.FORAGER)


def walkers(party: Party, leg: Leg) -> list[Character]:
    """All who are not carried, so riders and paddlers too."""
    return [each for each in party.active if each.number not in leg.carried]


def carried(party: Party, leg: Leg) -> list[Character]:
    return [each for each in party.active if each.number in leg.carried]


def role_of(character: Character, leg: Leg) -> Role | None:
    if character.is_animal or not character.is_active or character.number in leg.carried:
        return None
    role = leg.roles.get(character.number, Role.SENTRY)
    if role in IDLE_AFLOAT and leg.is_off_the_ground:
        return role if role is Role.NAVIGATOR and leg.out_of_sight else Role.SENTRY
    return role


def guides(party: Party, leg: Leg) -> list[Character]:
    """The Natural Explorers who are at home on the leg's ground, and on their feet."""
    return [e for e in party.characters if e.favored and leg.land in e.favored and role_of(e, leg)]


def holders(party: Party, leg: Leg, role: Role) -> list[Character]:
    """A guide is a sentry whatever else they do."""
    if role is Role.SENTRY:
        roles = ((each, role_of(each, leg)) for each in party.characters)
        return [e for e, held in roles if held is role or (held and leg.land in e.favored)]
    given = leg.roles.get
    return [e for e in party.characters if given(e.number) is role and role_of(e, leg) is role]
