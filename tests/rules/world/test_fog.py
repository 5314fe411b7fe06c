from rules.state.hexes import Hex
from rules.travel import routes
from rules.travel.leg import travel
from rules.world import fog
from rules.world.atlas import Location, Prominence
from rules.world.fog import Sight
from rules.world.mapmaking import LineKind, draw
from tests.rules.builders import Loaded
from tests.rules.world.builders import RULES, field, hexes, on, south

ATLAS = draw(field(desert="0909"), hexes("0102 0902"), LineKind.RIVER).but(
    locations=(
        Location(91, Hex(1, 2), "Ford", note="Shallow", secret="Leeches"),
        Location(92, Hex(1, 3), "Vault", prominence=Prominence.HIDDEN),
        Location(93, Hex(2, 2), "Spire", prominence=Prominence.LANDMARK),
        Location(94, Hex(2, 3), "Hut"),
        Location(95, Hex(9, 9), "Far spire", prominence=Prominence.LANDMARK),
    )
)


def two_hexes_south():
    return travel(on(ATLAS), south(hours=4), RULES, Loaded(), ATLAS).party


def test_the_trail_is_visited_and_what_lies_beside_it_is_seen():
    assert dict(two_hexes_south().fog.within(ATLAS.grid)) == (
        dict.fromkeys(hexes("0101 0102 0103"), Sight.VISITED)
        | dict.fromkeys(hexes("0104 0201 0202 0203"), Sight.SEEN)
    )


def test_a_location_on_the_trail_comes_up_as_a_lead_once_unless_it_is_hidden():
    party = fog.place(two_hexes_south(), ATLAS, Hex(1, 2)).party
    assert [(lead.name, lead.note) for lead in party.leads] == [("Ford", "Shallow")]


def test_the_known_map_holds_nothing_unknown():
    routed = routes.set_route(two_hexes_south(), [Hex(9, 9)], south(), RULES, ATLAS).party
    party, known = fog.as_known(routed, ATLAS)
    assert [(e.name, e.secret) for e in known.locations] == [("Ford", ""), ("Spire", "")]
    assert known.legend == ("grassland",)
    assert all(party.fog.at(hex) for pair in known.rivers.pairs(known.grid) for hex in pair)
    assert party.position.route == party.position.stops == (routed.position.route[0],)


def test_the_gm_reveals_and_hides_any_hex_but_the_partys():
    party = fog.reveal(on(ATLAS), ATLAS, hexes("0909 0101")).party
    assert (party.fog.at(Hex(9, 9)), party.fog.at(Hex(1, 1))) == (Sight.SEEN, Sight.VISITED)
    hidden = fog.hide(party, ATLAS, list(ATLAS.grid)).party
    assert list(hidden.fog.within(ATLAS.grid)) == [(Hex(1, 1), Sight.VISITED)]
