"""What a leg was traveled by."""

from collections.abc import Iterable, Sequence

from campaign.words.lines import names
from rules.core.units import listed
from rules.state.conveyances import ConveyanceKind
from rules.state.events.travel import Means, Traveled

# In the present tense, and in the past.
_VERBS: dict[ConveyanceKind | None, tuple[str, str]] = {
    None: ("walks", "walked"),
    ConveyanceKind.MOUNT: ("rides", "rode"),
    ConveyanceKind.WHEELED: ("drives", "drove"),
    ConveyanceKind.SLED: ("sleds", "sledded"),
    ConveyanceKind.PADDLED: ("paddles", "paddled"),
    ConveyanceKind.SAILED: ("sails", "sailed"),
    ConveyanceKind.FLYING: ("flies", "flew"),
}
MANNERS: dict[ConveyanceKind | None, str] = {
    None: "on foot",
    ConveyanceKind.MOUNT: "in the saddle",
    ConveyanceKind.WHEELED: "by wagon",
    ConveyanceKind.SLED: "by sled",
    ConveyanceKind.PADDLED: "by boat",
    ConveyanceKind.SAILED: "under sail",
    ConveyanceKind.FLYING: "by air",
}
_OFF_THE_GROUND = (ConveyanceKind.PADDLED, ConveyanceKind.SAILED, ConveyanceKind.FLYING)


def kinds_of(legs: Iterable[Traveled]) -> list[ConveyanceKind | None]:
    """In order. A leg with no conveyance was walked, or paddled in plain boats."""
    kinds: list[ConveyanceKind | None] = []
    for leg in legs:
        kinds += [each.kind for each in leg.means] or [
            ConveyanceKind.PADDLED if leg.river else None
        ]
    return list(dict.fromkeys(kinds))


def verb(legs: Sequence[Traveled], *, past: bool) -> str:
    """Such as "rode and sailed"."""
    return listed(_VERBS[kind][past] for kind in kinds_of(legs))


def manner(legs: Sequence[Traveled]) -> str:
    """Such as "in the saddle and under sail"."""
    return listed(MANNERS[kind] for kind in kinds_of(legs))


def is_off_the_ground(legs: Sequence[Traveled]) -> bool:
    return all(kind in _OFF_THE_GROUND for kind in kinds_of(legs))


def is_becalmed(legs: Sequence[Traveled]) -> bool:
    is_still = not any(leg.feet or leg.lost_hours or leg.delayed_hours for leg in legs)
    return is_still and kinds_of(legs) == [ConveyanceKind.SAILED]


def ends_under_sail(legs: Sequence[Traveled]) -> bool:
    return any(each.kind is ConveyanceKind.SAILED for each in legs[-1].means[-1:])


def on_foot(means: Iterable[Means]) -> str:
    """Such as ", with Ash on foot", where others rode."""
    walkers = dict.fromkeys(who for each in means for who in each.walkers)
    return f", with {names(walkers)} on foot" if walkers else ""


def by_name(means: Iterable[Means]) -> str:
    """The conveyances that were used, as the ledger lists them."""
    return listed(dict.fromkeys(name for each in means for name in each.names))
