from hashlib import sha256
from typing import Any

from django.http import HttpRequest

from campaign.models import User


def throttled_name(request: HttpRequest | None, credentials: dict[str, Any] | None) -> str:
    """Wrong tries count against a name in any case. It is hashed, as it may be a stray password."""
    sent = (credentials or {}).get("username") or (request and request.POST.get("username"))
    typed = str(sent).strip()
    gm = User.named(typed)
    return sha256((f"GM {gm.pk}" if gm else typed.casefold()).encode()).hexdigest()
