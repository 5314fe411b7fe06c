"""The map as a page shows it. For a player, the game has already left the unknown out."""

from dataclasses import dataclass, replace
from hashlib import blake2b

from django.urls import reverse

from campaign.models import Picture
from campaign.models.world import Backdrop, map_of
from campaign.party.readers.caches import CacheShown, read_caches_at
from campaign.party.readers.waiting import GroupShown, read_groups_at
from campaign.web.game import Game
from campaign.words.world import place
from campaign.world.drawing import looks, svg
from campaign.world.drawing.labels import Box
from campaign.world.drawing.shapes import MapDrawing
from campaign.world.drawing.stamps import Stamp
from campaign.world.readers.key import KeyEntry, read_entries
from rules.core.units import listed, miles
from rules.state.climates import Region
from rules.state.hexes import Grid, Hex
from rules.state.party import Party
from rules.state.position import Position
from rules.state.terrains import Terrain
from rules.travel import routes
from rules.world import fog, reckoning
from rules.world.atlas import Atlas
from rules.world.fog import Sight

_NEAR_VIEW = (330, 170)


@dataclass(frozen=True)
class MapView:
    """`picture` and `land` are addresses. Without the second, the land is drawn in the page."""

    sheet: MapDrawing
    box: Box
    picture: str = ""
    picture_box: Box | None = None
    land: str = ""


@dataclass(frozen=True)
class HexShown:
    hex: Hex
    terrain: Terrain | None
    features: list[str]
    entries: list[KeyEntry]
    is_party_here: bool
    caches: list[CacheShown]
    groups: list[GroupShown]
    region: Region | None


def read_backdrop(game: Game) -> Backdrop | None:
    row = map_of(game.campaign)
    return row.backdrop if row else None


def read_picture(game: Game, backdrop: Backdrop) -> bytes:
    return bytes(Picture.objects.get(map__campaign=game.campaign, digest=backdrop.digest).jpeg)


def drawing_of(game: Game, party: Party, atlas: Atlas, *, fogged: bool) -> MapDrawing:
    backdrop = read_backdrop(game)
    if backdrop is None or backdrop.box is None:
        return MapDrawing(atlas, party, game.ruleset, fogged)
    numbered = not backdrop.has_numbers
    return MapDrawing(atlas, party, game.ruleset, fogged, over_picture=True, numbered=numbered)


def read_players_drawing(game: Game) -> MapDrawing | None:
    """What players see. The game is a player's, or has been made public."""
    if (charted := game.charted) is None:
        return None
    party, atlas = charted if game.seat else fog.as_known(*charted)
    return drawing_of(game, party, atlas, fogged=True)


def read_view(game: Game) -> MapView | None:
    if game.charted is None:
        return None
    sheet = drawing_of(game, *game.charted, fogged=game.seat is not None)
    return _view(game, sheet, sheet.box, "")


def read_view_of_kept_land(game: Game) -> MapView | None:
    """For the GM alone, whose browser fetches the land by itself."""
    view = read_view(game)
    if view is None or game.seat:
        return None
    address = reverse("land", args=[game.pk])
    return replace(view, land=f"{address}?v={svg.land_of(view.sheet).digest}")


def read_near_view(game: Game) -> MapView | None:
    if game.nearby is None:
        return None
    sheet = drawing_of(game, *game.nearby, fogged=game.seat is not None)
    (x, y), (width, height) = sheet.marker or (0, 0), _NEAR_VIEW
    return _view(game, sheet, (x - width // 2, y - height // 2, width, height), "&near")


def read_hex(game: Game, hex: Hex) -> HexShown | None:
    party, atlas = game.charted or (game.party, None)
    if atlas is None or hex not in atlas.grid or (game.seat and not party.fog.at(hex)):
        return None
    key = atlas.terrain_at(hex)
    features = {
        Sight(party.fog.at(hex)).name.lower(): True,
        "river": atlas.rivers.from_hex(hex, atlas.grid),
        "road": atlas.roads.from_hex(hex, atlas.grid),
        "fresh water": atlas.has_fresh_water(hex, game.ruleset),
    }
    return HexShown(
        hex,
        game.ruleset.terrain(key) if key else None,
        [name for name, holds in features.items() if holds],
        read_entries(game, atlas.locations_at(hex)),
        is_party_here=party.position is not None and party.position.hex == hex,
        caches=read_caches_at(game, hex),
        groups=read_groups_at(game, hex),
        region=game.ruleset.region(atlas.region_at(hex)),
    )


def read_bearings(game: Game) -> str:
    """Where the party is, and where it is bound."""
    position = game.party.position
    if position is None:
        return ""
    if game.nearby is None:
        return "" if game.seat or game.atlas is None else routes.off_the_map(position.hex)
    name = reckoning.name_at_the_flag(game.party, position.hex, game.nearby[1])
    where = place(position.hex, name)
    here = f"At {where}"
    if position.stops and not position.route and game.atlas:
        return f"{here}. {routes.no_way_to(position.stops[-1], game.atlas)}"
    if not position.route:
        return f"{here}."
    if position.is_just_short:
        return f"Near {where}, with {miles(position.feet)} to go."
    way = miles_to_go(position, game.nearby[1].grid)
    if game.seat:
        return f"{here}. The way ahead is known for {way}, to {game.destination}."
    return f"{here}, {way} from {game.destination}{by_way_of(position)}."


def miles_to_go(position: Position, grid: Grid) -> str:
    if position.is_just_short:
        return miles(position.feet)
    half_done = position.feet if position.side == position.route[0] else -position.feet
    hexes = sum(hex != position.hex for hex in position.route[:1]) + len(position.route) - 1
    return miles(hexes * grid.feet - half_done)


def by_way_of(position: Position) -> str:
    return f", by way of {listed(map(str, position.stops[:-1]))}" if position.stops[1:] else ""


def read_palette(game: Game) -> list[tuple[Terrain, list[Stamp]]]:
    def swatch(terrain: Terrain) -> list[Stamp]:
        look = looks.look_of(terrain)
        ground = Stamp(looks.circle(21), [(0, 3)], look.fill)
        return [ground, Stamp(look.glyph, [(0, 0)], stroke=look.ink, width=2)]

    return [(each, swatch(each)) for each in game.ruleset.terrains]


def _view(game: Game, sheet: MapDrawing, box: Box, query: str) -> MapView:
    backdrop = read_backdrop(game)
    if backdrop is None or backdrop.box is None:
        return MapView(sheet, box)
    if game.seat is None:
        address = reverse("picture", args=[game.pk])
        return MapView(sheet, box, f"{address}?v={backdrop.digest}", backdrop.box)
    shown = repr((backdrop, sheet.grid, list(sheet.centers))).encode()
    address = reverse("play_picture", args=[game.pk, game.seat.pk])
    return MapView(
        sheet, box, f"{address}?v={blake2b(shown, digest_size=8).hexdigest()}{query}", sheet.box
    )
