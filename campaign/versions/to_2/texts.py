"""Locations once held their private text themselves, also in the early days of version 2."""

from hashlib import blake2b
from typing import Any

Plain = dict[str, Any]


def digest_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def with_texts_apart(campaign: Plain) -> Plain:
    """Each text gives way to its digest, and joins the map's `texts`. Twice is as good as once."""
    if not (saved := campaign["map"]):
        return campaign
    texts = list(saved.get("texts", ()))

    def location(stored: Plain) -> Plain:
        if not (secret := stored.get("secret")):
            return stored
        texts.append(secret)
        return stored | {"secret": "", "secret_digest": digest_of(secret)}

    def atlas(stored: Plain) -> Plain:
        if "locations" not in stored:
            return stored
        return stored | {"locations": [location(each) for each in stored["locations"]]}

    def change(stored: Plain | None) -> Plain | None:
        return stored and stored | {"atlas": atlas(stored["atlas"])}

    ways_back = [change(each) for each in saved["ways_back"]]
    saved = saved | {"atlas": atlas(saved["atlas"]), "ways_back": ways_back}
    undos = [e | {"map_change": change(e["map_change"])} for e in campaign.get("undos", ())]
    return campaign | {"map": saved | {"texts": list(dict.fromkeys(texts))}, "undos": undos}
