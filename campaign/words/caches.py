from campaign.words.gear import goods
from campaign.words.lines import Line, Told, describe
from rules.state.events import caches
from rules.state.gear import Cache


def cache_name(cache: Cache) -> str:
    """As it follows "a" or "the": cache “Under the oak” in hex 0507."""
    name = f" “{cache.name}”" if cache.name else ""
    return f"cache{name} in hex {cache.hex}{really(cache)}" if cache.hex else f"cache{name}"


def waiting_place(place: Cache) -> str:
    """As it follows "wait": at Saltmarrow in hex 0507."""
    named = [f"at {place.name}"] if place.name else []
    return " ".join(named + ([f"in hex {place.hex}{really(place)}"] if place.hex else []))


def reached(cache: Cache) -> str:
    """As it follows "comes to"."""
    if cache.attended:
        return f"those left waiting {waiting_place(cache)}"
    return f"the {cache_name(cache)}"


def really(cache: Cache) -> str:
    return f" (really {cache.true_hex})" if cache.true_hex else ""


@describe.register
def _(event: caches.CacheLeft) -> Told:
    yield Line(f"The party leaves {goods(event.goods)} in a {cache_name(event.cache)}.")


@describe.register
def _(event: caches.CacheReached) -> Told:
    yield Line(f"The party comes to {reached(event.cache)}.")


@describe.register
def _(event: caches.CacheTakenUp) -> Told:
    yield Line(f"The party takes up {goods(event.goods)} from the {cache_name(event.cache)}.")
