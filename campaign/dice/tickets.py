import json
from hashlib import blake2b

from campaign.models.sharing import Waiting
from rules.state.own_dice import PendingRoll


def ticket_for(waiting: Waiting, pending: PendingRoll) -> str:
    """How a page names a roll. A die's key will not do: once a step is called off, another check
    can come to the same key. Nor will the step, whose inputs may be secret."""
    step = waiting.step if waiting.asked_at is None else waiting.asked_at
    named = json.dumps([step, pending.key], sort_keys=True)
    return blake2b(named.encode(), digest_size=12).hexdigest()


def rolls_by_ticket(waiting: Waiting | None) -> dict[str, PendingRoll]:
    return {ticket_for(waiting, each): each for each in waiting.pending_rolls} if waiting else {}
