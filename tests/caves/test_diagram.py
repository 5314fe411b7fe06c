"""A cave's diagram: how it is laid out, and how much of it players get."""

from django.template.loader import render_to_string
from hypothesis import given
from hypothesis import strategies as st

from campaign.caves.drawing import Lanes, lay_out
from campaign.caves.readers.diagram import read_diagram
from campaign.models import Party
from campaign.models.state import new_stamp
from rules.caving.caves import OPEN_AIR, Cave, Chamber, Passage
from rules.core import limits
from tests.caves.playing import caves, go
from tests.rules.builders import ASH
from tests.table import text
from tests.transfer.test_archives import loaded

ENDS = st.tuples(st.integers(0, 60), st.integers(0, 60)).filter(lambda ends: len(set(ends)) == 2)


def cave_of(ends):
    def chamber(number):
        return Chamber(number, f"Chamber {number}") if number else OPEN_AIR

    return Cave(1, "", tuple(Passage(200 + n, 1, *map(chamber, e)) for n, e in enumerate(ends)))


def as_players_see(table):
    game = table.game.as_known_to(table.seat(ASH).held)
    return read_diagram(game, game.caves[0])


def places(table):
    diagram = as_players_see(table)
    return [e.chamber.name if e.chamber else "-" for e in diagram.stops] if diagram else []


@given(st.lists(ENDS, max_size=limits.PASSAGES))
def test_following_the_lines_gives_back_the_cave(ends):
    cave = cave_of(ends)
    rows = lay_out(cave.chambers, cave.passages)
    owners, arriving, found = {}, [], {}
    for row in rows:
        if isinstance(row.place, Passage):
            arriving.append((row.place, owners[row.source_lane], row.lane))
            owners = {n: e for n, e in owners.items() if n in row.passing}
            assert row.lane not in owners
            continue
        assert set(row.passing) == set(owners) - {row.lane}
        assert {lane for *_, lane in arriving} == ({row.lane} if row.above else set())
        found |= {passage: {source, row.place} for passage, source, _ in arriving}
        owners, arriving = owners | ({row.lane: row.place} if row.below else {}), []
    assert found == {each: {each.start, each.end} for each in cave.passages}
    assert len(rows) == len(cave.chambers) + len(cave.passages)
    assert Lanes(1 + max(row.lane for row in rows)).width <= 132


def test_a_hundred_passages_without_loops_need_few_lanes():
    for ends, lanes in (
        ([(n, n + 1) for n in range(100)], 1),
        ([(0, n + 1) for n in range(100)], 2),
        ([(n // 2, n + 1) for n in range(100)], 6),
    ):
        cave = cave_of(ends)
        assert len({row.lane for row in lay_out(cave.chambers, cave.passages)}) == lanes


def test_players_get_what_they_have_been_through_and_undo_takes_it_back(table, cave):
    first = cave.passages[0].number
    assert places(table) == []
    go(table, first, "everyone")
    table.submit("place", cave.number, chamber="0", who=[e.number for e in table.party.active])
    assert {each.spot.place for each in table.party.active} == {0}
    assert places(table) == ["Outside", "-", "Porch"]
    table.undo()
    table.undo()
    assert places(table) == []


def test_a_passage_does_not_give_away_that_it_loops_back(table, cave):
    go(table, cave.passages[0].number)
    table.submit("add_passage", cave.number, kind="grave", feet="300", start="Outside", end="Porch")
    go(table, caves(table)[0].passages[-1].number, "stretch")
    assert sorted(places(table)) == ["-", "-", "Outside", "Porch", "Unexplored"]


def test_those_who_went_in_before_it_was_kept_see_where_they_are_and_then_have_been(table, cave):
    go(table, cave.passages[0].number, "everyone")
    Party.objects.update(explored=[], stamp=new_stamp())
    assert places(table) == ["Outside", "Porch"]
    go(table, cave.passages[1].number, "everyone")
    assert places(table) == ["Outside", "Porch", "-", "Gallery"]


def test_a_chambers_notes_are_the_gms_and_go_with_it(table, cave):
    porch, gallery = cave.chambers[1:]
    table.submit("chamber", porch.number, notes="A <b>trap</b>")
    table.submit("chamber", gallery.number, notes="Bats")
    go(table, cave.passages[0].number)
    assert "A <b>trap</b>" in text(table.get("caves", open=f"diagram-{cave.number}"))
    drawn = render_to_string("caves/diagram.html", {"diagram": as_players_see(table)})
    assert [word in drawn for word in ("Porch", "Ash", "trap", "Gallery")] == [1, 1, 0, 0]
    table.post("delete_passage", cave.passages[1].number)
    assert list(caves(table)[0].chamber_notes) == [porch.number]


def test_notes_and_what_is_explored_arrive_in_a_campaign_file(table, cave):
    table.submit("chamber", cave.chambers[1].number, notes="Bats")
    go(table, cave.passages[0].number)
    theirs = loaded(table.get("campaign_file").content)
    assert (caves(theirs), places(theirs)) == (caves(table), ["Outside", "-", "Porch"])
