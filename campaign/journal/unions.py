"""Every kind of step or edit, for reading a stored one back.

`CampaignConfig.ready` imports the modules that define them.
"""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Any


@cache
def any_kind_of(base: type) -> Any:
    """The union of its subclasses that have none of their own."""
    return reduce(or_, _leaves(base))


def _leaves(base: type) -> Iterator[type]:
    kinds: list[type] = base.__subclasses__()
    if not kinds:
        yield base
    for kind in kinds:
        yield from _leaves(kind)
