"""Those who wait for the party, and where."""

from collections.abc import Iterator

from campaign.words.caches import waiting_place
from campaign.words.gear import goods
from campaign.words.lines import Line, Told, describe, sentence
from campaign.words.teams import team_name, teams
from rules.core.units import listed
from rules.state.events.waiting import Band, Regrouped


def company(band: Band) -> str:
    """Such as "Pim, Keelboat and a crew of 4"."""
    vehicles = (goods([each]) for each in band.conveyances)
    crew = [f"a crew of {band.hands:,}"] if band.hands else []
    people = map(team_name, teams(who.name for who in band.people))
    return listed([*people, *vehicles, *crew])


def is_one(band: Band) -> bool:
    return len(band.people) + sum(count for _, count in band.conveyances) + band.hands == 1


def regrouping(event: Regrouped, *, past: bool = False) -> Iterator[str]:
    """A sentence for each band. The story, which is in the `past`, leaves out their stores."""

    def with_stores(band: Band) -> str:
        return f", with {goods(band.goods)}" if band.goods and not past else ""

    def does(band: Band, verb: str) -> str:
        return f"{company(band)} {verb}{'ed' if past else 's' if is_one(band) else ''}"

    for band in event.rejoined:
        origin = f" after waiting {waiting_place(band.place)}" if band.place else ""
        yield sentence(f"{does(band, 'rejoin')} the party{origin}{with_stores(band)}")
    if (stayed := event.stayed) and stayed.place:
        where = waiting_place(stayed.place)
        yield sentence(f"{does(stayed, 'stay')} behind {where}{with_stores(stayed)}")


@describe.register
def _(event: Regrouped) -> Told:
    yield Line(" ".join(regrouping(event)))
