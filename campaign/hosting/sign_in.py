from hashlib import sha256
from typing import Any

from django.http import HttpRequest


def throttled_name(request: HttpRequest | None, credentials: dict[str, Any] | None) -> str:
    """Wrong tries count against a name in any case. It is hashed, as it may be a stray password."""
    typed = (credentials or {}).get("username") or (request and request.POST.get("username"))
    return sha256(str(typed).strip().casefold().encode()).hexdigest()
